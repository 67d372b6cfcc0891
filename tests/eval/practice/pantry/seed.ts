const SHELVES =
  `Preserves:Strawberry Jam 340g=4.2,Strawberry Jam 110g=2.1,Seville Marmalade 340g=4.4,Lemon Curd 300g=3.9,Heather Honey 227g=8.5,Wildflower Honey 340g=6.75
Oils and vinegars:Extra Virgin Olive Oil 500ml=9.95,Extra Virgin Olive Oil 1L=17.5,Rapeseed Oil 500ml=5.6,Cider Vinegar 500ml=3.4,Balsamic Vinegar 250ml=7.8
Tea and coffee:Earl Grey Loose Leaf 125g=5.25,Earl Grey Tea Bags (40)=3.8,Breakfast Tea Bags (80)=4.6,House Blend Beans 250g=7.2,House Blend Ground 250g=7.2,Decaf Ground 250g=7.6
Baking:Spelt Flour 1kg=3.1,Rye Flour 1kg=2.8,Strong White Flour 1.5kg=2.6,Vanilla Paste 65g=6.4,Cocoa Powder 200g=4.1
Biscuits and snacks:Rough Oatcakes 200g=2.4,Cheese Oatcakes 200g=2.7,Butter Shortbread 180g=3.95,Ginger Thins 150g=3.2,Smoked Almonds 120g=3.6
Condiments:Piccalilli 280g=3.85,Red Onion Chutney 280g=3.85,Wholegrain Mustard 180g=2.95,Smoked Sea Salt 100g=3.3
Gifts:Breakfast Hamper=32,Cheese Board Hamper=45,Christmas Hamper=60`
    .split('\n')
    .map((line) => line.split(':'));

const PEOPLE = `Amara Doyle,Tom Hartley,Tom Hartnell,Greta Lindqvist,Rohan Mistry,Fiona Baird,Colin Speke,Joanna Pryce,
Joanne Price,Marek Sobol,Edith Lowry,Samir Qureshi,Bethan Rees,Hugo Marsh,Niamh Costello,Walter Finch,Keiko Arden,
Paul Ostler,Leila Hamdan,Duncan Moffat,Rosa Quintero,Neville Ames,Clare Tindall,Arthur Benn`.split(/,\s*/);

const REVIEWS = `1|Tastes like summer|5|Proper chunks of fruit.;7|Peppery and fresh|5|Lovely on salads.
12|Too much bergamot|2|A bit perfumed for me.;18|Makes a great loaf|4|Rises well.;25|Gone in a day|5|Very buttery.
32|Lovely gift|5|Mum was delighted.;3|Nicely bitter|4|Thick cut, as it should be.;15|Good everyday coffee|4|Smooth.
28|Jar arrived cracked|1|Replaced quickly, but a mess.;5|Worth the price|5|Dark and rich.
9|CHEAP WATCHES HERE|5|Visit my profile for deals.;23|Good with cheddar|4|Not too dry.;4|Sharp and creamy|5|Great in a tart.
33|Lovely gift idea|4|Well packed.;17|Could not tell it was decaf|5|Will buy again.;29|A little sweet|3|Fine in a sandwich.`;

const VOUCHERS = `Welcome discount|WELCOME10|1|2030-12-31;Spring sale 2024|SPRING24|2|2024-05-31
Spring sale 2025|SPRING25|2|2025-05-31;Newsletter free delivery|NEWSFREE|3|2030-06-30;Staff discount|STAFF20|4|
Farmers market flyer|MARKET10|1|2030-09-30;Test voucher|TEST1|1|2025-01-31`;

const split = (text) => text.split(/[;\n]/).map((entry) => entry.split('|'));
const named = (names, rest) => names.split(',').map((name, index) => ({ name, ...rest(index, name) }));
const day = (offset) => new Date(Date.UTC(2025, 2, 1 + offset)).toISOString().slice(0, 10);
const email = (name) => `${name.toLowerCase().replace(' ', '.')}@mail.example`;

const products = () =>
  SHELVES.flatMap(([, items], shelf) => items.split(',').map((item) => [...item.split('='), shelf])).map(
    ([title, price, shelf], index) => ({
      title,
      type: shelf === 6 ? 2 : 1,
      upc: String(50610400 + index * 37),
      categories: [shelf + 1],
      description: 'Made in small batches. Store in a cool, dry place.',
      meta_title: '',
      is_public: title !== 'Christmas Hamper',
      is_discountable: true,
      partner: (shelf % 4) + 1,
      sku: `FP-${2100 + index * 13}`,
      stock: (index * 17 + 23) % 70,
      threshold: 6,
      cost: Math.round(price * 55) / 100,
      price: Number(price),
    }),
  );

function order(index, catalogue) {
  const person = (index * 7) % PEOPLE.length;
  const line = (_, at) => {
    const { title, upc, price } = catalogue[(index * 5 + at * 11) % catalogue.length];
    return { title, upc, price, quantity: ((index + at) % 3) + 1 };
  };
  const usual = index < 28 ? 'Complete' : index < 35 ? 'Shipped' : index < 41 ? 'Being processed' : 'Pending';
  return {
    number: String(100231 + index),
    customer: person + 1,
    name: PEOPLE[person],
    date: day(index),
    status: { 9: 'Cancelled', 21: 'Cancelled', 24: 'On hold', 33: 'On hold', 38: 'On hold' }[index] ?? usual,
    address: `${person * 3 + 2} ${['Orchard Row, Aldwick', 'Quay Street, Penmoor', 'Chapel Lane, Stavely'][person % 3]}`,
    method: index % 4 ? 'Standard' : 'Next day',
    shipping: index % 4 ? 3.95 : 6.5,
    tracking: index < 35 && ![9, 21, 24, 33].includes(index) ? `PX${774100 + index * 283}GB` : '',
    voucher: index % 9 === 2 ? 'WELCOME10' : '',
    discount: index % 9 === 2 ? 1.5 : 0,
    lines: Array.from({ length: (index % 3) + 2 }, line),
  };
}

export function seed() {
  const product = products();
  const tables = {
    product,
    type: named('Grocery,Hamper,Gift card', (index) => ({ shipping: index < 2 })),
    category: SHELVES.map(([name]) => ({ name, description: '', meta_title: '' })),
    range: named('Whole shop,Breakfast table', (index) => ({
      description: '',
      categories: index ? [1, 3] : [1, 2, 3, 4, 5, 6, 7],
    })),
    partner: named('Hedgerow Kitchen,Oleander Imports,Penmoor Roasters,Stavely Mill', (index) => ({
      phone: `01632 96041${index}`,
      address: '',
    })),
    offer: named('10% off everything,15% off breakfast,Free delivery,20% off everything', (index) => ({
      description: '',
      range: index === 1 ? 2 : 1,
      suspended: false,
    })),
    page: named('About,Delivery,Returns,Privacy', (_, name) => ({
      url: `/${name.toLowerCase()}/`,
      content: `${name} information for customers.`,
    })),
    template: named('Order placed,Order shipped,Password reset', (_, name) => ({
      subject: name,
      body: 'Hello {{ name }},',
    })),
    order: Array.from({ length: 46 }, (_, index) => order(index, product)),
    note: [25, 34, 39].map((id) => ({ order: id, user: 'warehouse', message: 'Waiting for stock from the partner.' })),
    customer: PEOPLE.map((name, index) => ({
      name,
      email: email(name),
      phone: `07700 900${120 + index * 23}`,
      date: day(index * 9 - 300),
      is_active: index !== 15,
      newsletter: index % 3 !== 2,
    })),
    alert: [4, 11, 19].map((index) => ({ email: email(PEOPLE[index]), product: index + 1, status: 'Active' })),
    voucher: split(VOUCHERS).map(([name, code, offer, end]) => ({
      name,
      code,
      offer: Number(offer),
      start: `${code === 'SPRING25' ? 2025 : 2024}-03-01`,
      end,
      usage: 'Can be used many times by many customers',
    })),
    review: split(REVIEWS).map(([id, title, score, body], index) => ({
      product: Number(id),
      title,
      score,
      body,
      date: day(index * 3),
      name: [1, 11, 13, 15].includes(index) ? 'Fiona Baird' : PEOPLE[index + 6],
      status: index < 10 ? 'Approved' : 'Requires moderation',
    })),
  };
  const numbered = ([name, rows]) => [name, rows.map((row, index) => ({ id: index + 1, ...row }))];
  return Object.fromEntries(Object.entries(tables).map(numbered));
}
