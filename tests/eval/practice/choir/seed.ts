const TITLES =
  `A Candle at the Door|A Winter Blessing|Across the Salt Marsh|All the Bells of Morning|Ave Maria|Ave Maria
Ave Verum|Barley Harvest|Beneath the Rowan|Cantate Domino|Carol of the Ferryman|Come, Quiet Night|Cradle Song
Dance of the Herring|Down by the Weir|Easter Fanfare|Evening Hymn|Evening Hymn (descant)|Fair Stood the Orchard
Four Shanties|Gloria in D|Gloria in G|Harbour Lights|Holly on the Lintel|In Paradisum|Jubilate|Kyrie for a Small Chapel
Lantern Carol|Linnet and Lark|Locus Iste|Lux Aeterna|Magnificat in F|Midsummer Round|Night Ferry|Nunc Dimittis
O Nata Lux|Over the Fell|Pilgrim Road|Psalm of the Hills|Requiem for the Fleet|Rise, Bright Morning|Sanctus
Shepherds at the Gate|Snow on the Quay|The Drover's Farewell|The Long Tide|The Miller's Daughter|Three Owl Songs
Ubi Caritas|Under the Lime Trees|Vesper Bells|Wassail of the Valley|Willow Song|Yonder Star`.split(/[|\n]/);
const COMPOSERS = `Edda Marchbank|Tomas Verhulst|Imogen Sayle|Rafael Quintero|Osric Penhale|Liesel Brandvold
Kwame Ansong`.split(/[|\n]/);
const SINGERS = `Abigail Thorne:S|Anna Lindqvist:S|Hanna Lindqvist:A|Bernard Okoro:B|Callum Reddy:T|Cecily Voss:S
Dara Whitlock:A|Desmond Achebe:B|Elio Marangon:T|Fenella Croft:A|Gareth Pryce:B|Gareth Price:T|Ines Carvalho:S
Joyce Abara:A|Kenji Morrow:T|Lorna Tebbit:S|Marguerite Oyelaran:A|Niall Farraday:B|Odile Ferrand:S|Priya Nandakumar:S
Rufus Kettle:T|Sunniva Holt:A|Tobias Wren:B|Yusuf Demirel:B`.split(/[|\n]/);
const SECTIONS = { S: 'Soprano', A: 'Alto', T: 'Tenor', B: 'Bass' };
const NOTES = {
  5: 'Latin is Italianate. Keep the opening very quiet.',
  28: 'Verse 2 is upper voices only.\nBreathe after bar 16, not before.\nThe last chord is held for six beats.',
  46: 'Basses divide from bar 40. Watch for the pause on page 7.',
};

function piece(title, index) {
  const christmas = /Carol|Winter|Holly|Snow|Wassail|Star|Shepherds|Candle/.test(title);
  return {
    id: index + 1,
    title,
    composer: COMPOSERS[index % 7],
    voicing: ['SATB', 'SSA', 'SATB', 'TTBB', 'SATB', 'Unison'][(index * 5 + 3) % 6],
    season: christmas ? 'Christmas' : /Easter|Rise/.test(title) ? 'Easter' : 'General',
    copies: 18 + ((index * 7) % 23),
    shelf: `${'ABCDEF'[index % 6]}${11 + ((index * 5) % 37)}`,
    notes: NOTES[index + 1] ?? '',
  };
}

function singer(entry, index) {
  const [name, section] = entry.split(':');
  return {
    id: index + 1,
    name,
    section: SECTIONS[section],
    email: `${name.toLowerCase().replace(' ', '.')}@post.example`,
    phone: `07700 900${120 + index * 17}`,
    paid: ![2, 5, 7, 11, 12, 18, 21].includes(index + 1),
  };
}

export function seed() {
  const rehearsals = [
    ['2027-03-02', 'Parish Hall', [16, 21, 46], [4]],
    ['2027-03-09', 'Parish Hall', [22, 41], [7, 15]],
    ['2027-03-16', 'Mill Lane School', [5, 31, 36], []],
    ['2027-03-23', 'Parish Hall', [16, 26], [20]],
    ['2027-04-06', 'St Oswin’s Church', [40, 25], []],
    ['2027-04-13', 'Parish Hall', [], []],
  ];
  const loans = [
    [46, 23],
    [46, 2],
    [21, 23],
    [22, 11],
    [34, 17],
    [34, 12],
    [5, 3],
    [40, 14],
    [16, 9],
  ];
  return {
    pieces: TITLES.map(piece),
    singers: SINGERS.map(singer),
    rehearsals: rehearsals.map(([date, venue, pieceIds, absentIds], index) => ({
      id: index + 1,
      date,
      time: '19:30',
      venue,
      pieceIds,
      absentIds,
      cancelled: false,
    })),
    loans: loans.map(([pieceId, singerId], index) => ({ id: index + 1, pieceId, singerId })),
    settings: [{ id: 1, name: 'Wendlemere Singers', subs: 45, time: '19:30', reminders: true, digest: true }],
  };
}
