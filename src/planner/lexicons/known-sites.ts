import { siteNameOf } from '../../lib/site';
import { squash } from '../../lib/words';
import type { Topic } from './topics';

/** Well-known sites by what they are for, which their pages' titles seldom say. */
const SITES: Partial<Record<Topic, string>> = {
  email: 'gmail.com outlook.com proton.me fastmail.com',
  social:
    'facebook.com instagram.com twitter.com x.com tiktok.com reddit.com linkedin.com pinterest.com bsky.app mastodon.social tumblr.com threads.net vk.com',
  chat: 'slack.com discord.com whatsapp.com telegram.org messenger.com zoom.us',
  news: 'bbc.com cnn.com nytimes.com theguardian.com reuters.com apnews.com washingtonpost.com npr.org aljazeera.com politico.com foxnews.com lemonde.fr spiegel.de elpais.com onet.pl',
  shopping:
    'amazon.com ebay.com etsy.com aliexpress.com walmart.com ikea.com bestbuy.com zalando.com allegro.pl temu.com ozon.ru',
  video: 'youtube.com vimeo.com twitch.tv dailymotion.com',
  films: 'netflix.com imdb.com rottentomatoes.com letterboxd.com hulu.com disneyplus.com primevideo.com',
  music: 'spotify.com soundcloud.com bandcamp.com deezer.com',
  travel: 'booking.com airbnb.com expedia.com skyscanner.net kayak.com tripadvisor.com ryanair.com lonelyplanet.com',
  cooking: 'allrecipes.com seriouseats.com bbcgoodfood.com epicurious.com foodnetwork.com bonappetit.com',
  code: 'github.com gitlab.com stackoverflow.com npmjs.com pypi.org bitbucket.org python.org',
  work: 'notion.so atlassian.com trello.com asana.com figma.com linear.app dropbox.com',
  money: 'paypal.com coinbase.com revolut.com chase.com investopedia.com',
  sport: 'espn.com skysports.com nba.com fifa.com strava.com',
  games: 'steampowered.com ign.com epicgames.com',
  learning: 'coursera.org udemy.com khanacademy.org duolingo.com',
  science: 'arxiv.org nature.com',
  jobs: 'indeed.com glassdoor.com',
  housing: 'zillow.com rightmove.co.uk idealista.com',
  health: 'webmd.com mayoclinic.org nhs.uk',
};

const BY_NAME = new Map(
  Object.entries(SITES).flatMap(([topic, domains]) =>
    domains.split(' ').map((domain) => [domain.replace(/\..*/, ''), { domain, topic: topic as Topic }] as const),
  ),
);

/** Well-known sites whose address does not give their name, or that have no topic. */
const PRODUCTS = new Map(
  Object.entries({
    twitter: 'x.com',
    gmail: 'mail.google.com',
    googlecalendar: 'calendar.google.com',
    googledocs: 'docs.google.com/document',
    googlesheets: 'docs.google.com/spreadsheets',
    googleslides: 'docs.google.com/presentation',
    googledrive: 'drive.google.com',
    googlemaps: 'maps.google.com',
    googlemeet: 'meet.google.com',
    googlenews: 'news.google.com',
    googlephotos: 'photos.google.com',
    googletranslate: 'translate.google.com',
    youtubemusic: 'music.youtube.com',
    hackernews: 'news.ycombinator.com',
    newyorktimes: 'nytimes.com',
    guardian: 'theguardian.com',
    bluesky: 'bsky.app',
    mdn: 'developer.mozilla.org',
    chatgpt: 'chatgpt.com',
    claude: 'claude.ai',
    gemini: 'gemini.google.com',
    canva: 'canva.com',
    bing: 'bing.com',
    yahoo: 'yahoo.com',
    yt: 'youtube.com',
    fb: 'facebook.com',
    insta: 'instagram.com',
  }),
);

export const addressOfProduct = (name: string): string | undefined => PRODUCTS.get(squash(name));

export function homeOfSite(name: string): string | undefined {
  const address = addressOfProduct(name) ?? BY_NAME.get(squash(name))?.domain;
  return address && `https://${address}/`;
}

export function topicOfSite(url: string): Topic | undefined {
  return /^https?:\/\/(web)?mail\./.test(url) ? 'email' : BY_NAME.get(siteNameOf(url))?.topic;
}
