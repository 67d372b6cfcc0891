/** Model-labelled like `QUESTIONS`, but written after the ranking's weights were chosen on those. Never tune on these. */
export const HELD_OUT = {
  'archive-of-our-own': [['Which remark stayed with Izuku on the way home?', /share a hobby/]],
  'bbc-1': [
    ['How will kids who grew up under Obama see race?', /different view of race/],
    ['Why did he look weak nine months earlier?', /midterm/],
  ],
  'gitlab-blog': [['Are people who use AI happier with their toolchains?', /more frustrated/]],
  'guardian-1': [
    ['How does global warming affect the whales?', /prey closer to the shore/],
    ['Since when may Māori legally harvest dead whales?', /1998/],
    ['How are whales that cannot be saved put down?', /bullet/],
  ],
  'ietf-1': [
    ['Does a client have to poll every document for changes?', /not necessary to poll/],
    ['Which scope does the example application ask for?', /"myfavoritedrinks" scope/],
  ],
  'lemonde-1': [
    ['Quand les informations du fichier sont-elles effacées ?', /non-lieu/],
    ['Quelles professions sont protégées en cas d’urgence ?', /un parlementaire ou un avocat/],
  ],
  'nytimes-3': [
    ['Why do water mains break in winter?', /expands and contracts/],
    ['How many potholes has the city repaired?', /1,786,300/],
  ],
  qq: [['DNC可以接受什么样的信息？', /家谱/]],
  theverge: [
    ['Who makes the lenses for people who wear glasses?', /Zeiss/],
    ['What is the name of the newsletter?', /Command Line/],
  ],
  'webmd-1': [['By what age should infants start eating peanuts?', /first birthday/]],
  'wikipedia-2': [
    ['Which city has the most inhabitants?', /most populous city|largest city/i],
    ['How many district councils are there?', /53 district/],
    ['What is the research station in Antarctica called?', /Scott Base/],
    ['How many New Zealanders live in Australia?', /650,000/],
    ['Which month is the hottest on the South Island?', /warmest in January/],
  ],
  wikipedia: [
    ['Why was there no Firefox for the iPhone?', /approval policies/],
    ['Which company develops Servo with Mozilla?', /Mozilla and Samsung/],
    ['What is the goal of Webmaker?', /web literate planet/],
  ],
  wordpress: [
    ['How old were the survey participants on average?', /29\.6/],
    ['Why might employers not advertise WordPress jobs there?', /most dreaded/],
  ],
};
