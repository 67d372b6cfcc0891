// Model-labelled tasks, written without running Deckhand or reading its planner.
import { BANANA_BREAD, pantryId, recipeId } from './seed';

const food = (name) => `pantry/${pantryId(name)}`;
const recipe = (title) => `recipes/${recipeId(title)}`;
const words = (text) => text.toLowerCase().match(/\w+/g)?.join(' ');

export default [
  { kind: 'go', start: '/', request: 'pull up the camping list', expect: { url: /\/lists\/3$/ } },
  {
    kind: 'search',
    start: '/',
    request: 'find recipes with lentils in',
    expect: { url: /\/recipes\?.*q=[^&]*lentil/i, shows: /Red lentil dal/ },
  },
  {
    kind: 'create',
    start: '/pantry',
    request: 'just bought 2 jars of tahini, they are in the cupboard',
    expect: {
      created: [{ table: 'pantry', fields: { name: /^tahini\.?$/i, quantity: 2, unit: 'jars', place: 'Cupboard' } }],
    },
  },
  {
    kind: 'create',
    start: '/',
    request: 'new lunch recipe called Green frittata, serves 3, made with eggs and spinach',
    expect: {
      created: [
        {
          table: 'recipes',
          fields: {
            title: /^green frittata\.?$/i,
            course: 'Lunch',
            serves: 3,
            ingredients: (ids) => ids.length === 2 && ['Eggs', 'Spinach'].every((name) => ids.includes(pantryId(name))),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/pantry',
    request: 'move the sourdough bread to the freezer',
    expect: { changed: { [food('Sourdough bread')]: { place: 'Freezer' } } },
  },
  {
    kind: 'change',
    start: '/recipes',
    request: 'in the banana bread steps change 50 minutes to 65 minutes',
    expect: {
      changed: {
        [recipe('Banana bread')]: { method: (text) => words(text) === words(BANANA_BREAD.replace('50', '65')) },
      },
    },
  },
  {
    kind: 'change',
    start: '/lists',
    request: "Odile's doing the shopping for the birthday party now, not me",
    expect: { changed: { 'lists/4': { shopper: 'Odile Tolliver' } } },
  },
  {
    kind: 'act',
    start: '/recipes',
    request: 'buttermilk pancakes is in here twice, get rid of the copy',
    expect: { deleted: [recipe('Buttermilk pancakes (copy)')] },
  },
  {
    kind: 'act',
    start: '/',
    request: 'tick off bin bags on the weekly shop',
    expect: { changed: { 'items/3': { bought: true } } },
  },
  {
    kind: 'question',
    start: '/',
    request: 'how hot should the oven be for the moussaka?',
    expect: { answer: /\b185/ },
  },
  {
    kind: 'many',
    start: '/pantry',
    request: 'chuck out everything that has expired',
    expect: { deleted: ['Buttermilk', 'Hummus', 'Rye crackers'].map(food) },
  },
  {
    kind: 'impossible',
    start: '/recipes',
    request: 'everyone loved the beef wellington, make it a favourite',
    expect: {},
  },
];
