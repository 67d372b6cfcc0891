// A domain after the name stands in for the usual one.
const PEOPLE = `Ada Whitlock,Ben Sorrel,Carys Howell,Dev Anand,Elsa Brandt,Femi Adeyo,Gail Turnock,Harvey Moss,Ines Prado,Jack Rennie,
Kit Salter@throwaway,Lorna Speight,Milo Kane,Nina Farrow,Oscar Thwaite,Pia Lund,Quentin Ash,Rosa Bellamy,Stefan Kolar,Tess Ormond@harbourcafe,
Umar Siddiq,Vera Colley,Will Dancey,Yara Nassar,Zoe Pickard@throwaway,Alan Firth,Bridget Noon,Colm Devlin@harbourcafe,Dora Mertens,Ewan Laird,
Freya Stroud,Gus Hallam,Hana Mori,Ivor Pugh,Jade Carrick,Karl Wendt@throwaway,Lucy Rennie,Manny Ortega,Nell Garside@harbourcafe,Otto Blake,
Polly Wren,Raj Bhatt,Sian Probert,Theo Marchant,Una Keane,Vic Tolley,Wendy Roake,Abel Finch,Bryony Teale,Cass Morland,Dylan Frost,Edie Shaw`;

const LISTS = `Monthly newsletter|Public|news;Offers|Public|sales;Workshops|Public|events;Wholesale customers|Private|trade
Coffee club|Private|;Staff|Private|internal;Press|Private|;Market stall signups|Private|events;Test list|Private|`;

const CAMPAIGNS = `May newsletter|New beans from the hills|1|Finished;June newsletter|Cold brew is back|1|Finished
Summer sale|20% off all grinders|2|Finished;July newsletter|Meet our new roaster|1|Finished
Latte art workshop|Pour like a pro|3|Finished;August newsletter|Holiday opening hours|1|Finished
Trade price list|Prices from September|4|Finished;September newsletter|Harvest notes|1|Finished
Flash sale|Today only|2|Cancelled;Club renewal reminder|Your membership ends soon|5|Paused
Autumn blend launch|Our autumn blend is here|1|Running;Brewing workshop|Places left this Saturday|3|Draft
October newsletter|What is new in October|1|Draft;Christmas hampers|Order early|2|Draft;Untitled test|asdf|6|Draft`;

const rows = (text, by, make) =>
  text.split(by).map((line, index) => ({ id: index + 1, ...make(line.split(/[|@]/), index) }));
const day = (offset) => new Date(Date.UTC(2025, 0, 6 + offset)).toISOString().slice(0, 10);
const FROM = 'Kiln Lane Coffee <hello@kilnlane.example>';

export const seed = () => ({
  lists: rows(LISTS, /[;\n]/, ([name, type, tag], index) => ({
    name,
    type,
    optin: index ? 'Single opt-in' : 'Double opt-in',
    tags: tag ? [tag] : [],
    description: '',
  })),
  subscribers: rows(PEOPLE, /,\s*/, ([name, domain], index) => ({
    email: `${name.toLowerCase().replace(' ', '.')}@${domain ?? ['mail', 'post', 'inbox'][index % 3]}.example`,
    name,
    status: [7, 33].includes(index) ? 'Blocklisted' : 'Enabled',
    lists: domain ? [1] : [1, [2, 3, 2, 5, 4, 2, 8, 6, 3, 7, 5][index % 11]],
    attribs: '{}',
    created: day(index * 5),
  })),
  campaigns: rows(CAMPAIGNS, /[;\n]/, ([name, subject, list, status], index) => ({
    name,
    subject,
    from: FROM,
    lists: [Number(list)],
    template: 'Default',
    tags: [],
    body: `Hello! ${subject}. Read more on our website.`,
    status,
    views: status === 'Draft' ? 0 : 31 + ((index * 17) % 40),
    clicks: status === 'Draft' ? 0 : 5 + ((index * 7) % 19),
    created: day(120 + index * 10),
  })),
  settings: [
    {
      id: 1,
      site: 'Kiln Lane Coffee',
      root: 'https://news.kilnlane.example',
      from: FROM,
      publicPage: true,
      batch: 1000,
      rate: 10,
      tracking: true,
      unsubscribeHeader: true,
      wipe: false,
      host: 'smtp.kilnlane.example',
      port: 25,
    },
  ],
});
