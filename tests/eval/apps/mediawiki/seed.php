<?php
// Stores the wiki of seed.ts, given as JSON on stdin, through MediaWiki's own services.
use MediaWiki\MediaWikiServices;

require_once getenv( 'MW_INSTALL_PATH' ) . '/maintenance/Maintenance.php';

class Seed extends Maintenance {
	private function check( StatusValue $status ) {
		if ( !$status->isOK() ) {
			$this->fatalError( (string)$status );
		}
	}

	public function execute() {
		$seed = json_decode( stream_get_contents( STDIN ), true );
		$services = MediaWikiServices::getInstance();
		$admin = User::newFromName( $seed['admin'] );
		$page = fn ( $title ) => $services->getWikiPageFactory()->newFromTitle( Title::newFromText( $title ) );

		foreach ( $seed['users'] as $name ) {
			User::createNew( $name );
		}
		foreach ( $seed['groups'] as $name => $group ) {
			$services->getUserGroupManager()->addUserToGroup( User::newFromName( $name ), $group );
		}
		foreach ( $seed['edits'] as $edit ) {
			$this->check( $page( $edit['title'] )->doUserEditContent(
				new WikitextContent( $edit['text'] ), User::newFromName( $edit['user'] ), $edit['summary'] ?? ''
			) );
			DeferredUpdates::doUpdates();
		}
		foreach ( $seed['locked'] as $title ) {
			$cascade = false;
			$this->check( $page( $title )->doUpdateRestrictions(
				[ 'edit' => 'sysop', 'move' => 'sysop' ], [ 'edit' => 'infinity', 'move' => 'infinity' ],
				$cascade, 'Agreed by the committee', $admin
			) );
		}
		foreach ( $seed['deleted'] as $title ) {
			$this->check(
				$services->getDeletePageFactory()->newDeletePage( $page( $title ), $admin )->deleteUnsafe( 'Out of date' )
			);
		}
		foreach ( $seed['watched'] as $title ) {
			$this->check( $services->getWatchlistManager()->addWatch( $admin, Title::newFromText( $title ) ) );
		}
		foreach ( $seed['blocked'] as $name ) {
			$this->check(
				$services->getBlockUserFactory()->newBlockUser( $name, $admin, 'infinity', 'Spam' )->placeBlockUnsafe()
			);
		}
	}
}

$maintClass = Seed::class;
require_once RUN_MAINTENANCE_IF_MAIN;
