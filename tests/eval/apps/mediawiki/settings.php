<?php
// Copied beside the databases and the settings that MediaWiki's installer wrote.
require __DIR__ . '/LocalSettings.php';

$wgServer = getenv( 'WIKI_URL' ) ?: $wgServer;
$wgDefaultSkin = 'vector';
$wgLogos = [ '1x' => '/resources/assets/mediawiki.png' ];

// Debian's defaults write under /var.
$wgCacheDirectory = __DIR__ . '/cache';
$wgUploadDirectory = __DIR__ . '/images';
$wgDBerrorLog = false;
$wgDebugLogGroups = [];

$wgEnableEmail = false;
$wgPingback = false;
$wgUseInstantCommons = false;

// A cached page or message would outlive a reset. Sessions do, in a database of their own.
$wgMainCacheType = CACHE_NONE;
$wgParserCacheType = CACHE_NONE;
$wgMessageCacheType = CACHE_NONE;
$wgSessionCacheType = CACHE_DB;
$wgCachePages = false;

// Signing in before each task would trip the limits.
$wgPasswordAttemptThrottle = [];
$wgRateLimits = [];

$wgGroupPermissions['*']['edit'] = false;
$wgGroupPermissions['*']['createaccount'] = false;
$wgGroupPermissions['sysop']['createaccount'] = true;

// Otherwise every save would also change the watchlist.
$wgDefaultUserOptions['watchdefault'] = 0;
$wgDefaultUserOptions['watchcreations'] = 0;
