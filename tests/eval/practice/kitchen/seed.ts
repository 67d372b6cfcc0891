export const PEOPLE = ['Maren Tolliver', 'Idris Tolliver', 'Odile Tolliver', 'Bram Achterberg'];
export const COURSES = ['Breakfast', 'Lunch', 'Dinner', 'Side', 'Baking', 'Pudding'];
export const PLACES = ['Cupboard', 'Fridge', 'Freezer', 'Veg rack'];
export const UNITS = ['pieces', 'packs', 'tins', 'jars', 'bottles', 'bags'];
export const TAGS = ['vegetarian', 'quick', 'freezes well', 'kids', 'guests'];

const loaded = Date.now();
export const day = (offset = 0) => new Date(loaded + offset * 864e5).toISOString().slice(0, 10);

const rows = (text) => text.split(/;\s+/).map((row) => row.split('|'));

// Name, quantity, unit, place, days left.
const PANTRY = rows(`Apples|6|pieces|Veg rack|12; Bananas|4|pieces|Veg rack|3; Beef mince|2|packs|Freezer|80;
  Butter|2|packs|Fridge|30; Buttermilk|1|bottles|Fridge|-4; Carrots|8|pieces|Veg rack|14; Cheddar|1|packs|Fridge|21;
  Chicken thighs|2|packs|Freezer|60; Chickpeas|4|tins|Cupboard|400; Coconut milk|0|tins|Cupboard; Eggs|9|pieces|Fridge|11;
  Flour|2|bags|Cupboard|150; Hummus|1|packs|Fridge|-2; Leeks|3|pieces|Veg rack|6; Lemons|0|pieces|Veg rack;
  Lentils|2|bags|Cupboard|300; Milk|2|bottles|Fridge|4; Mushrooms|1|packs|Fridge|2; Oats|1|bags|Cupboard|120;
  Onions|7|pieces|Veg rack|25; Pasta|3|packs|Cupboard|500; Peas|1|bags|Freezer|200; Potatoes|1|bags|Veg rack|18;
  Rice|2|bags|Cupboard|365; Rye crackers|1|packs|Cupboard|-19; Salmon|0|packs|Freezer; Sourdough bread|1|pieces|Cupboard|3;
  Sourdough starter|1|jars|Fridge; Spinach|1|bags|Fridge|2; Sugar|1|bags|Cupboard; Tomatoes|5|tins|Cupboard|420`);

// Title, course, minutes, ingredients, oven temperature.
const RECIPES = rows(`Apple crumble|Pudding|50|Apples,Flour,Butter,Sugar|180; Baked eggs|Breakfast|20|Eggs,Spinach|190;
  Baked salmon|Dinner|25|Salmon,Lemons|200; Banana bread|Baking|70|Bananas,Flour,Eggs,Sugar|170;
  Banana muffins|Baking|35|Bananas,Flour,Milk|180; Beef chilli|Dinner|60|Beef mince,Tomatoes,Onions;
  Bread and butter pudding|Pudding|55|Sourdough bread,Butter,Eggs|160; Buttermilk pancakes|Breakfast|20|Buttermilk,Flour,Eggs;
  Buttermilk pancakes (copy)|Breakfast|20|Buttermilk,Flour,Eggs; Carrot cake|Baking|75|Carrots,Flour,Sugar|170;
  Carrot soup|Lunch|35|Carrots,Onions; Cheese scones|Baking|25|Cheddar,Flour,Butter|220;
  Chicken curry|Dinner|45|Chicken thighs,Coconut milk,Rice; Chicken pie|Dinner|80|Chicken thighs,Leeks,Flour|200;
  Chickpea stew|Dinner|40|Chickpeas,Tomatoes; Coconut rice|Side|25|Rice,Coconut milk; Cottage pie|Dinner|75|Beef mince,Potatoes|190;
  Egg fried rice|Lunch|15|Eggs,Rice,Peas; Falafel|Lunch|40|Chickpeas,Onions; Fish cakes|Dinner|45|Salmon,Potatoes;
  Flapjacks|Baking|30|Oats,Butter,Sugar|160; French toast|Breakfast|15|Sourdough bread,Eggs; Glazed carrots|Side|20|Carrots,Butter;
  Granola|Breakfast|40|Oats,Sugar|150; Leek and potato soup|Lunch|40|Leeks,Potatoes; Lemon drizzle|Baking|60|Lemons,Flour,Eggs|170;
  Lemon posset|Pudding|15|Lemons,Sugar; Lentil bolognese|Dinner|45|Lentils,Tomatoes,Pasta; Macaroni cheese|Dinner|40|Pasta,Cheddar,Milk|200;
  Mashed potato|Side|25|Potatoes,Butter; Meatballs|Dinner|45|Beef mince,Tomatoes; Minestrone|Lunch|45|Pasta,Carrots,Tomatoes;
  Moussaka|Dinner|95|Beef mince,Potatoes,Milk|185; Mushroom omelette|Breakfast|10|Mushrooms,Eggs;
  Mushroom risotto|Dinner|40|Mushrooms,Rice,Butter; Onion tart|Lunch|65|Onions,Flour,Butter|190; Overnight oats|Breakfast|5|Oats,Milk;
  Pea risotto|Dinner|35|Peas,Rice; Porridge|Breakfast|10|Oats,Milk; Red lentil dal|Dinner|35|Lentils,Onions,Coconut milk;
  Rice pudding|Pudding|120|Rice,Milk,Sugar|140; Roast potatoes|Side|60|Potatoes|210; Shakshuka|Breakfast|30|Eggs,Tomatoes;
  Shortbread|Baking|35|Flour,Butter,Sugar|160; Spinach lasagne|Dinner|70|Spinach,Pasta,Cheddar|190;
  Tomato soup|Lunch|30|Tomatoes,Onions; Warm lentil salad|Lunch|30|Lentils,Carrots,Lemons; Welsh rarebit|Lunch|15|Cheddar,Sourdough bread`);

const LISTS = [
  ['Weekly shop', 0, 'Milk|2 bottles; Lemons|4; Bin bags|1 roll; Freezer bags|1 box; Coffee|500 g; Yoghurt|2|got'],
  ['Weekend market', 1, 'Salmon|4 fillets; Plums|1 kg; Honey|1 jar|got'],
  ['Camping trip', 3, 'Marshmallows|2 bags; Sausages|12; Bin bags|1 roll; Matches|1 box'],
  ['Birthday party', 0, 'Candles|9; Lemonade|4 bottles; Icing sugar|1 bag|got; Napkins|40'],
];

export const BANANA_BREAD = `Heat the oven to 170°C and line a loaf tin.
Mash the bananas, then beat in the eggs and sugar.
Fold in the flour and bake for 50 minutes.
Leave in the tin for 10 minutes before slicing.`;

function method(title, minutes, names, oven) {
  if (title === 'Banana bread') return BANANA_BREAD;
  const cook = `for about ${Math.ceil(minutes * 0.6)} minutes.`;
  return [
    `Weigh out and prepare the ${names.toLowerCase().replaceAll(',', ', ')}.`,
    oven
      ? `Heat the oven to ${oven}°C and put everything together in a dish.`
      : 'Put everything together in a wide pan.',
    oven ? `Bake on the middle shelf ${cook}` : `Cook gently ${cook}`,
    'Let it stand for a moment, then serve.',
  ].join('\n');
}

export const pantryId = (name) => PANTRY.findIndex((row) => row[0] === name) + 1;
export const recipeId = (title) => RECIPES.findIndex((row) => row[0] === title) + 1;

export const seed = () => ({
  pantry: PANTRY.map(([name, quantity, unit, place, left], at) => {
    return { id: at + 1, name, quantity: Number(quantity), unit, place, useBy: left ? day(Number(left)) : '' };
  }),
  recipes: RECIPES.map(([title, course, minutes, names, oven], at) => ({
    id: at + 1,
    title,
    course,
    minutes: Number(minutes),
    serves: [4, 2, 4, 6][at % 4],
    ingredients: names.split(',').map(pantryId),
    tags: [!/Beef|Chicken|Salmon/.test(names) && 'vegetarian', Number(minutes) <= 20 && 'quick'].filter(Boolean),
    method: method(title, minutes, names, oven),
    favourite: at % 11 === 2,
  })),
  lists: LISTS.map(([name, shopper], at) => ({ id: at + 1, name, shopper: PEOPLE[shopper] })),
  items: LISTS.flatMap(([, , items], at) =>
    rows(items).map(([name, amount, got]) => ({ list: at + 1, name, amount, bought: Boolean(got) })),
  ).map((item, at) => ({ id: at + 1, ...item })),
  settings: [{ id: 1, household: 'The Tollivers', email: 'maren@tolliver.example', serves: 4, reminders: true }],
});
