<?php
/**
 * Plugin Name: Offline
 * Description: Keeps the site from sending mail or calling out.
 */

add_filter('pre_wp_mail', '__return_true');
add_filter('pre_http_request', fn() => new WP_Error('http_request_not_executed', 'This site is offline.'));
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('should_load_remote_block_patterns', '__return_false');
remove_action('enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets');
add_action('wp_dashboard_setup', fn() => remove_meta_box('dashboard_primary', 'dashboard', 'side'));

foreach (['_maybe_update_core', '_maybe_update_plugins', '_maybe_update_themes'] as $check) {
    remove_action('admin_init', $check);
}
remove_action('load-plugins.php', 'wp_update_plugins');
remove_action('load-themes.php', 'wp_update_themes');

// Emoji that the browser cannot draw would be fetched as images.
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn() => remove_action('admin_print_scripts', 'print_emoji_detection_script'));

// Both interrupt signing in: one asks to confirm the admin's address, the other moves the focus after a delay.
add_filter('admin_email_check_interval', '__return_zero');
add_filter('enable_login_autofocus', '__return_false');
