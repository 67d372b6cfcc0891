// The fields of each form, in the notation that forms.ts describes.
export const NEW_FEED = `feed_url*|URL|url\ncategory_id|Category|category
> Advanced Options\ncrawler|Fetch original content|checkbox\nuser_agent|Override Default User Agent\nblock_rules|Block Rules`;

export const FEED = `# General\ncategory_id|Category|category\ntitle*|Title\nsite_url*|Site URL|url\nfeed_url*|Feed URL|url
description|Description|textarea\nkeep_updated|Don't update existing entries|checkbox\ndisabled|Do not refresh this feed|checkbox
# Network Settings\nfeed_username|Feed Username\nfeed_password|Feed Password|password\nuser_agent|Override Default User Agent
cookie|Set Cookies\ncrawler|Fetch original content|checkbox\nno_cache|Ignore HTTP cache|checkbox
self_signed|Allow self-signed or invalid certificates|checkbox\nno_http2|Disable HTTP/2|checkbox
# Rules\nscraper_rules|Scraper Rules||CSS selectors, separated by commas.\nrewrite_rules|Rewrite Rules
block_rules|Block Rules||Entries whose title matches this regular expression are ignored.\nkeep_rules|Keep Rules`;

export const PREFERENCES = `# Reader Settings\nspeed|Reading speed (words per minute)|number\nreading_time|Show estimated reading time for entries|checkbox
read_on_view|Automatically mark entries as read when viewed|checkbox
# Application Settings\nlanguage|Language|Deutsch,English,Español,Français,Nederlands
timezone|Timezone|America/Chicago,America/New_York,Asia/Tokyo,Australia/Sydney,Europe/Berlin,Europe/Lisbon,Europe/London,UTC
theme|Theme|Dark - Sans Serif,Dark - Serif,Light - Sans Serif,Light - Serif\nsorting|Entry sorting|Older entries first,Recent entries first
per_page|Entries per page|number\nshortcuts|Enable keyboard shortcuts|checkbox\nswipe|Enable entry swipe on touch screens|checkbox\ncss|Custom CSS|textarea`;

export const INTEGRATIONS = `> Laterbox\nlaterbox|Save entries to Laterbox|checkbox\nlaterbox_url|Laterbox API Endpoint|url
> Linkshelf\nlinkshelf|Save entries to Linkshelf|checkbox\nlinkshelf_url|Linkshelf API Endpoint|url\nlinkshelf_tags|Linkshelf Tags
> Pingpost\npingpost|Push new entries to Pingpost|checkbox\npingpost_topic|Pingpost Topic
> Webhook\nwebhook|Enable Webhook|checkbox\nwebhook_url|Webhook URL|url`;

export const USER = `username*|Username\npassword*|Password|password\nconfirmation*|Password Confirmation|password\nadmin|Administrator|checkbox`;
