export const CATEGORIES = ['Climbers', 'Ferns', 'Grasses', 'Herbs', 'Perennials', 'Shrubs'];
export const POTS = ['9cm', '1 litre', '2 litre', '3 litre', '5 litre'];
export const STATUSES = ['Awaiting payment', 'Paid', 'Dispatched', 'Cancelled'];
export const CARRIERS = ['Parcelwren', 'Greenlane Freight', 'Own van'];

const PLANTS = {
  Climbers: `Clematis 'Evening Bell'; Clematis 'Evening Belle Blue'; Honeysuckle 'Copper Gate'; Jasmine 'Moonrise';
    Wisteria 'Long Acre'; Golden Hop; Passion Flower 'Carnival'; Virginia Creeper`,
  Ferns: `Hart's Tongue Fern; Lady Fern; Royal Fern; Soft Shield Fern; Shuttlecock Fern; Japanese Painted Fern`,
  Grasses: `Blue Fescue; Feather Grass; Miscanthus 'Silver Mist'; Quaking Grass; Sedge 'Toffee'; Tufted Hair Grass`,
  Herbs: `Apple Mint; Bronze Fennel; Chives; French Tarragon; Lemon Thyme; Lemon Balm; Purple Sage; Rosemary 'Harbour';
    Sweet Marjoram; Woolly Thyme`,
  Perennials: `Astrantia 'Claret Cup'; Echinacea 'Ember'; Foxglove 'Dairymaid'; Geranium 'Mill Pond'; Hosta 'Big Ears';
    Hellebore 'Candlemas'; Iris 'Kingfisher'; Lupin 'Bonfire'; Peony 'Aunt Maud'; Salvia 'Night Ferry';
    Salvia 'Night Fire'; Verbena 'Tall Story'; Yarrow 'Mustard Seed'; Phlox 'Petticoat'`,
  Shrubs: `Box; Buddleja 'Plum Duff'; Dogwood 'Firewood'; Hydrangea 'Snow Hill'; Lavender 'Fenwick Blue';
    Lavender 'Fenwick White'; Lilac 'May Fair'; Rose 'Parson's Blush'; Viburnum 'First Frost'; Witch Hazel 'Marmalade'`,
};

const CUSTOMERS = `Harriet Oakes, Ludlow; Tomas Brindle, Hexham; Priya Nandakumar, Reading; Colin Marsh, Totnes;
  Colleen Marsh, Whitby; Edwin Sallow, Frome; Bridget Okafor, Lewes; Ivo Pellham, Kendal; Nerys Vaughan, Brecon;
  Duncan Ferrier, Peebles; Agnes Thorley, Stamford; Yusuf Demirel, Malvern; Maud Ellery, Diss; Rafe Winslow, Alton`;

const split = (list) => list.split(';').map((item) => item.trim());
const numbered = (rows, first = 1) => rows.map((row, index) => ({ id: first + index, ...row }));

export function seed() {
  const plants = Object.entries(PLANTS)
    .flatMap(([category, names]) => split(names).map((name) => ({ name, category })))
    .map(({ name, category }, index) => ({
      name,
      category,
      pot: category === 'Herbs' ? POTS[0] : POTS[1 + (index % 4)],
      price: category === 'Herbs' ? 3.25 : 6.5 + ((index * 5) % 13),
      stock: (index * 17 + 9) % 61,
      listed: index % 19 !== 6,
      description: 'Grown outdoors in peat-free compost. Hardy to -10C. Water well in the first summer.',
    }));
  const customers = split(CUSTOMERS).map((entry, index) => {
    const [name, town] = entry.split(', ');
    const email = `${name.toLowerCase().replace(' ', '.')}@post.example`;
    return { name, email, phone: `01632 960${210 + index * 37}`, town, trade: index % 5 === 2 };
  });
  const discounts = [
    ['SPRING13', 'Percentage', 10, 0, '2013-05-31', false],
    ['SPRING14', 'Percentage', 10, 20, '2014-05-31', true],
    ['WELCOME5', 'Fixed amount', 5, 25, '', true],
    ['TRADE20', 'Percentage', 20, 150, '', true],
    ['OPENDAY', 'Percentage', 15, 0, '2014-06-08', true],
    ['GARDENCLUB', 'Fixed amount', 7.5, 40, '2014-12-31', true],
  ].map(([code, type, amount, minimum, expires, active]) => ({ code, type, amount, minimum, expires, active }));
  const orders = Array.from({ length: 28 }, (_, index) => {
    const status = index === 7 ? 'Cancelled' : index < 19 ? 'Dispatched' : index % 3 ? 'Paid' : 'Awaiting payment';
    const lines = Array.from({ length: 1 + (index % 3) }, (_, line) => {
      const at = (index * 7 + line * 11) % plants.length;
      return { plant: at + 1, quantity: 2 + ((index + line) % 4), price: plants[at].price };
    });
    return {
      customer: ((index * 5) % customers.length) + 1,
      placed: new Date(Date.UTC(2014, 3, 14 + index)).toISOString().slice(0, 10),
      status,
      lines,
      discount: { 2: 2, 5: 3, 11: 2, 14: 6, 23: 2 }[index] ?? null,
      carrier: status === 'Dispatched' ? CARRIERS[index % 2] : '',
      tracking: status === 'Dispatched' ? `${index % 2 ? 'GF' : 'PW'}${480113 + index * 731}` : '',
    };
  });
  const settings = {
    shop: 'Fenwick Hollow Nursery',
    email: 'orders@fenwickhollow.example',
    delivery: 5.95,
    lowStock: 8,
    holiday: false,
  };
  return {
    plants: numbered(plants),
    customers: numbered(customers),
    discounts: numbered(discounts),
    orders: numbered(orders, 1001),
    settings: numbered([settings]),
  };
}
