export const DEPOTS = ['Canal Street', 'Northgate', 'Airport'];
export const SIZES = ['Small', 'Medium', 'Large', 'Luton'];

const MODELS = ['Corvan City', 'Halder Trek', 'Halder Trek LWB', 'Brenner Box 35'];
const PLATES =
  'KX22 LMD,KX22 LMP,YD71 RTO,BN23 WEC,FG21 HUA,LR72 PZN,MT23 OVB,SJ70 CKE,WP24 DYF,WP24 DYT,HN22 GXS,EA73 JRU,CV21 NBL,RO24 TAK';
const PEOPLE = `Marta Kowalska,Owen Tredgold,Tom Ashbury,Leila Farrokh,Priya Nandakumar,Callum Reith,Grace Obuya,Dan Whitlow,Dana Whitlock,Hugo Marchetti,Sian Pryce,Yusuf Demirel,Nora Lindqvist,Felix Amadi,Marta Kowalczyk,Ivan Petrak,Beth Garraway,Joel Sandiford,Tom Ashby`;
const PENDING = [39, 41, 44, 46, 47, 51, 52, 55];

export const TERMS = `Drivers must be 23 or over and have held a full licence for two years.

Vans go out with a full tank and must come back full. A cleaning fee of £40 applies to vans returned dirty. Late returns are charged at £15 an hour.

No smoking in any vehicle. Travel abroad needs our written agreement.`;

const march = (day) => `2027-03-${String(day).padStart(2, '0')}`;

function statusOf(index) {
  if (index < 32) return index % 11 === 5 ? 'Cancelled' : 'Returned';
  if (index < 38) return 'On hire';
  return PENDING.includes(index) ? 'Pending' : 'Confirmed';
}

export const seed = () => ({
  vans: PLATES.split(',').map((plate, index) => ({
    id: index + 1,
    plate,
    model: MODELS[index % 4],
    size: SIZES[index % 4],
    depot: DEPOTS[index % 3],
    rate: 42 + (index % 4) * 16,
    mileage: 21340 + index * 4417,
    inService: index !== 12,
  })),
  customers: PEOPLE.split(',').map((name, index) => ({
    id: index + 1,
    name,
    email: `${name.toLowerCase().replace(' ', '.')}@post.example`,
    phone: `07700 900${113 + index * 37}`,
    business: index % 4 === 1,
    notes: index === 5 ? 'Prefers to collect before 8am. Invoice monthly.' : '',
  })),
  bookings: Array.from({ length: 56 }, (_, index) => ({
    id: index + 1,
    customerId: ((index * 5) % 18) + 1,
    vanId: (index % 14) + 1,
    from: march(1 + (index >> 1)),
    to: march(Math.min(31, 2 + (index >> 1) + (index % 4))),
    status: statusOf(index),
    waiver: index % 3 === 0,
    notes: index % 9 === 2 ? 'Needs a sack barrow and six blankets.' : '',
  })),
  settings: [{ id: 1, company: 'Pellam Van Hire', deposit: 200, reminders: true, summary: false, terms: TERMS }],
});
