<?php
// Installs WordPress in the current folder and fills it from seed.ts, which arrives as JSON on stdin.
define('WP_INSTALLING', true);
$_SERVER['HTTP_HOST'] = '127.0.0.1';
require getcwd() . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

$seed = json_decode(stream_get_contents(STDIN), true);

/** Tasks name records by the ids in seed.ts, so any other id is an error. */
function check_id($made, $row) {
    if ($made === $row['id']) return;
    fwrite(STDERR, 'Could not seed ' . json_encode($row) . ': ' . json_encode($made));
    exit(1);
}

function user_id($login) {
    return get_user_by('login', $login)->ID ?? 0;
}

wp_install('Site', 'admin', 'admin@alderbrook.example', true, '', $seed['password']);
wp_set_current_user(1);
foreach (['posts', 'postmeta', 'comments', 'term_relationships'] as $table) $wpdb->query("truncate {$wpdb->$table}");
wp_cache_flush();

foreach ($seed['users'] as $user) {
    $fields = [
        'user_login' => $user['login'],
        'user_email' => "{$user['login']}@alderbrook.example",
        'first_name' => $user['first'],
        'last_name' => $user['last'],
        'display_name' => "{$user['first']} {$user['last']}",
        'role' => $user['role'],
    ];
    $made = $user['id'] === 1
        ? wp_update_user($fields + ['ID' => 1])
        : wp_insert_user($fields + ['user_pass' => wp_generate_password()]);
    check_id($made, $user);
}
update_user_meta(1, 'wp_persisted_preferences', [
    'core/edit-post' => ['welcomeGuide' => false, 'welcomeGuideTemplate' => false],
    'core/edit-site' => ['welcomeGuide' => false, 'welcomeGuideStyles' => false],
    '_modified' => gmdate('c'),
]);

foreach ($seed['terms'] as $term) {
    $made = wp_insert_term($term['name'], $term['taxonomy'], ['parent' => get_cat_ID($term['parent'] ?? '')]);
    check_id(is_wp_error($made) ? $made : $made['term_id'], $term);
}

foreach ($seed['posts'] as $post) {
    $trashed = $post['status'] === 'trash';
    $made = wp_insert_post(wp_slash([
        'import_id' => $post['id'],
        'post_type' => $post['type'],
        'post_title' => $post['title'],
        'post_content' => "<!-- wp:paragraph -->\n<p>{$post['text']}</p>\n<!-- /wp:paragraph -->",
        'post_status' => $trashed ? 'publish' : $post['status'],
        'post_author' => user_id($post['author']),
        'post_date' => gmdate('Y-m-d 09:00:00', strtotime($post['date'])),
        'post_parent' => $post['parent'] ?? 0,
        'post_category' => isset($post['category']) ? [get_cat_ID($post['category'])] : [],
        'tags_input' => $post['tags'] ?? [],
    ]), true);
    check_id($made, $post);
    if ($trashed) $bin[] = $made;
}
// Last, because trashing adds a revision, which takes the next id.
array_map('wp_trash_post', $bin);

foreach ($seed['comments'] as $comment) {
    check_id(wp_insert_comment(wp_slash([
        'comment_post_ID' => $comment['post'],
        'comment_author' => $comment['author'],
        'comment_author_email' => sanitize_title($comment['author']) . '@mail.example',
        'comment_content' => $comment['text'],
        'comment_approved' => ['approved' => 1, 'pending' => 0, 'spam' => 'spam'][$comment['status']],
        'comment_date' => gmdate('Y-m-d H:i:s', strtotime("2025-10-01 10:00 +{$comment['id']} days")),
    ])), $comment);
}

foreach ($seed['options'] as $name => $value) update_option($name, $value);
delete_option('rewrite_rules');
// Publishing queued pings, which must never go out.
delete_post_meta_by_key('_pingme');
delete_post_meta_by_key('_encloseme');
