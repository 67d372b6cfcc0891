/** For each saved page: a request in other words than the page's, and the name of the control that it needs. Model-labelled. */
export const VIEW_REQUESTS = {
  'archive-of-our-own': [
    ['I cannot remember my password', 'Forgot password?'],
    ['sign in to my account', 'Log In'],
    ['flag this as harassment or abusive', 'Report Abuse'],
    ['see the list of known bugs', 'Known Issues'],
    ['browse stories about television series', 'TV Shows'],
  ],
  'bbc-1': [
    ['will it rain tomorrow', 'Weather'],
    ['log in', 'Sign in'],
    ['notify me of breaking stories', 'Get news alerts'],
    ['advice for parents', 'Parental Guidance'],
    ['show the photo galleries', 'In Pictures'],
  ],
  cnn: [
    ['look for a new position at work', 'Job Search'],
    ['open my profile', 'My Account'],
    ['help with subtitles', 'Closed Captioning'],
    ['trading after the close', 'After-Hours'],
    ['subscribe in my feed reader', 'RSS Feeds'],
  ],
  'gitlab-blog': [
    ['try it at no cost', 'Get free trial'],
    ['speak with a specialist', 'Talk to an expert'],
    ['tell them what I think', 'Share your feedback'],
  ],
  'guardian-1': [
    ['apply for a job at the paper', 'Work for us'],
    ['donate some money', 'Make a contribution'],
    ['find something to cook', 'Recipes'],
    ['list every author', 'All writers'],
    ['listen to audio shows', 'Podcasts'],
  ],
  heise: [
    ['anmelden', 'Einloggen'],
    ['Hinweise zum Datenschutz lesen', 'Datenschutzhinweis'],
    ['ein Abo abschließen', 'Abonnieren'],
    ['alte Hefte im Archiv ansehen', 'Heftarchiv'],
  ],
  'ietf-1': [
    ['download it as a PDF', 'pdf'],
    ['track the status of this draft', 'Tracker'],
    ['write to the authors', 'Email'],
  ],
  'lemonde-1': [
    ['les articles scientifiques', 'Sciences'],
    ['lire sur la neutralité d’internet', 'Neutralité du Net'],
    ['les résultats sportifs', 'Sport'],
  ],
  'mozilla-1': [
    ['give money', 'Donate'],
    ['get in touch', 'Contact Us'],
    ['someone is misusing the brand', 'Report Trademark Abuse'],
    ['try the yellow look', 'Preview yellow theme'],
    ['stop sites from tracking me', 'Do Not Track'],
  ],
  'nytimes-3': [
    ['student discount', 'education rate'],
    ['film reviews', 'movies'],
    ['articles about cars', 'automobiles'],
    ['get the phone app', 'mobile applications'],
    ['sign in', 'Log In'],
  ],
  qq: [
    ['我想登录', '一键登录'],
    ['联系客服', '客服中心'],
  ],
  theverge: [
    ['send the newsroom a tip', 'Tip Us'],
    ['careers at the company', 'Jobs @ Vox Media'],
    ['is the site down', 'Platform Status'],
    ['read what readers are saying', 'Comments'],
  ],
  'webmd-1': [
    ['identify a tablet that I found', 'pill identification tool'],
    ['problems with my vision', 'Eye Health'],
    ['immunisation for kids', "Children's Vaccines"],
    ['look up a medical term', 'Dictionary'],
    ['cardiac illness', 'Heart Disease'],
  ],
  'wikipedia-2': [
    ['the version for phones', 'Mobile view'],
    ['get in touch with Wikipedia', 'Contact Wikipedia'],
    ['read about the national anthem', 'Anthems'],
    ['how do they use cookies', 'Cookie statement'],
    ['save this article as a PDF', 'Download as PDF'],
    ['register a new user', 'Create account'],
  ],
  wikipedia: [
    ['read this in French', 'Français'],
    ['see earlier revisions', 'View history'],
    ['a version that I can print', 'Printable version'],
    ['browser extensions', 'add-ons'],
    ['show me any article by chance', 'Random article'],
  ],
  wordpress: [
    ['open the search box', 'Expand Search Form'],
    ['take a survey', 'Polls'],
    ['upcoming conferences', 'Events'],
    ['designs for my blog', 'Themes'],
  ],
};

/** Written after the ranking, and not used to tune it. */
export const HELD_OUT_REQUESTS = {
  'archive-of-our-own': [
    ['ask to be invited', 'Get an Invitation'],
    ['stay signed in', 'Remember Me'],
    ['rules on copyright takedowns', 'DMCA Policy'],
    ['stories about Japanese cartoons', 'Anime & Manga'],
    ['an overview of all the pages here', 'Site Map'],
  ],
  'bbc-1': [
    ['articles about cars', 'Autos'],
    ['share prices', 'Markets'],
    ['read it on my phone', 'On your mobile'],
    ['holiday ideas', 'Travel'],
  ],
  cnn: [
    ['I want to hire someone', 'Employers / Post a Job'],
    ['look for a house', 'Real Estate Search'],
    ['borrow money', 'Loan Center'],
    ['see the mistakes that they fixed', 'Corrections'],
  ],
  'guardian-1': [
    ['football results', 'Soccer'],
    ['find a voucher', 'Discount Codes'],
    ['can I republish this', 'Reuse this content'],
    ['stories on global warming', 'Climate change'],
  ],
  'mozilla-1': [
    ['browse incognito', 'Private Browsing'],
    ['I lost my phone', 'Find My Device'],
    ['release notes', 'What’s New'],
  ],
  'nytimes-3': [
    ['do the word puzzle', 'crossword'],
    ['get the paper brought to my door', 'home delivery'],
    ['change my preferences', 'User Settings'],
    ['buy an ad', 'Advertise'],
  ],
  theverge: [
    ['rules for commenters', 'Community Guidelines'],
    ['get the URL of this story', 'Copy link'],
  ],
  'webmd-1': [
    ['my dog is unwell', 'Pets'],
    ['high blood sugar', 'Diabetes'],
    ['make a paper copy', 'Print Article'],
    ['acid reflux', 'Heartburn/GERD'],
  ],
  'wikipedia-2': [
    ['give some money', 'Donate to Wikipedia'],
    ['read about its national emblem', 'Coat of arms'],
    ['read about its farming', 'Agriculture'],
    ['I am a programmer and want the API', 'Developers'],
    ['why can I not edit this', 'Page semi-protected'],
    ['open the article on Auckland', 'Auckland'],
  ],
  wikipedia: [
    ['get a reference for my bibliography', 'Cite this page'],
    ['read this in Swedish', 'Svenska'],
    ['their bug tracker', 'Bugzilla'],
  ],
  wordpress: [
    ['publish my reply', 'Post Comment'],
    ['who writes for this site', 'Contributors'],
    ['translate the page', 'Select Language▼'],
  ],
};
