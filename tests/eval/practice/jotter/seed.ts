const NOTEBOOKS = ['Inbox', 'Home', 'Work', 'Recipes', 'Travel', 'Reading'];

// Title | notebook | tags | state | body, in which ¶ is a line break. Newest first.
const NOTES = `Shopping list|Home|todo|pinned|- oat milk¶- eggs¶- bin bags¶- coriander
Wi-Fi and router|Home|reference|pinned|Network: **Larchway5G**¶The router is in the hall cupboard. Hold reset for 10 seconds.
Team sync 14 May|Work|meetings||## Decisions¶- Release moves to 3 June¶- Odile takes over the billing export
Podcast ideas|Inbox|ideas,draft||- Why canals came back¶- The last lighthouse keepers
Lisbon itinerary|Travel|portugal,summer||## Friday¶Alfama, then the castle.¶## Saturday¶Train to Sintra from Rossio at 9:11.
Lisbon packing list|Travel|portugal,todo||- adapter¶- sun cream¶- walking shoes
Red lentil dal|Recipes|vegetarian,quick||250 g red lentils, 1 onion, 2 tsp cumin, 400 ml coconut milk.¶Simmer for 25 minutes.
Team sync 7 May|Work|meetings||## Decisions¶- Freeze the schema on Friday¶- Bram writes the migration guide
Boiler service|Home|reference,maintenance||Serviced on 2 May by Hartwell Heating, who also bled the radiators upstairs.¶Pressure should stay near 1.5 bar.¶Warranty number: HW-58213
Untitled|Inbox|||ask Noor about the ladder
Gift ideas|Inbox|ideas||- Mum: pruning shears¶- Teo: climbing voucher
Shakshuka|Inbox|vegetarian||2 peppers, a tin of tomatoes, 4 eggs, cumin and paprika. Cover for the last 6 minutes.
Quarterly goals|Work|planning,draft||- Halve the support backlog¶- Ship the audit log¶- Hire one designer
Car insurance|Home|reference,money||Fenwick Mutual, comprehensive, two named drivers, breakdown cover included.¶Renews on 19 September.¶The excess is £375.
Books to read|Reading|todo||- The Salt Orchard¶- A Map of Small Rivers¶- Winter Accounts
Banana bread|Recipes|baking||3 ripe bananas, 220 g flour, 100 g butter, 2 eggs.¶Bake at 170 C for 55 minutes.
Team sync 30 April|Work|meetings||## Decisions¶- Drop the old importer¶- Move stand-up to 9:30
Conference talk outline|Work|draft,ideas||# Boring migrations¶- What went wrong¶- What we measure now
Dentist|Inbox|health||Check-up on 11 June at 14:20 with Dr Amsel.
Bike maintenance|Home|maintenance||Chain replaced in March. Tyres at 65 psi. The rear brake pads are due.
Notes on The Glass Estuary|Reading|||Slow start, but the ferry chapters are worth it. Lend it to Noor.
Flat viewing checklist|Home|todo|archived|- damp¶- water pressure¶- phone signal
Sourdough starter|Recipes|baking|archived|Feed 50 g flour and 50 g water every morning.
Edinburgh weekend|Travel||archived|Guest house on Leith Walk. Climb the hill early.
Paint colours|Home|reference|trashed|Hall: Chalk Grey. Kitchen: Sage 04.
Old gym plan|Inbox|health|trashed|Monday legs, Wednesday back, Friday swim.
test|Inbox||trashed|asdf`;

// A path without a size in kB is a folder.
const FILES = `Documents;Photos;Receipts;Documents/Tax;Documents/Manuals;scan0042.pdf:812;boarding-pass.pdf:164;
IMG_2291.jpg:3420;budget-2024.xlsx:48;budget-2024 (1).xlsx:48;plumber-invoice.pdf:96;Documents/cv.docx:37;
Documents/tenancy-agreement.pdf:1290;Documents/cover-letter-old.docx:22;Documents/Tax/return-2023.pdf:540;
Documents/Manuals/dishwasher.pdf:4800;Photos/garden.jpg:2750;Photos/harbour.jpg:3105;Receipts/laptop.pdf:71;
Receipts/sofa.pdf:88`;

const day = (ago) => new Date(Date.UTC(2024, 4, 16 - ago)).toISOString().slice(0, 10);
const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));

function note(line, index) {
  const [title, notebook, tags, state, body] = line.split('|');
  return {
    title,
    body: body.replaceAll('¶', '\n'),
    notebook_id: NOTEBOOKS.indexOf(notebook) + 1,
    tags: tags.split(',').filter(Boolean).sort(),
    ...Object.fromEntries(['pinned', 'archived', 'trashed'].map((flag) => [flag, flag === state])),
    created: day(index),
  };
}

function file(entry, index, entries) {
  const [path, size] = entry.split(':');
  const parts = path.split('/');
  const name = parts.pop();
  const parent_id = entries.indexOf(parts.join('/')) + 1;
  return { name, parent_id, folder: !size, size: Number(size ?? 0), modified: day((index * 11) % 70) };
}

export const seed = () => ({
  notebooks: numbered(NOTEBOOKS.map((name) => ({ name }))),
  notes: numbered(NOTES.split('\n').map(note)),
  files: numbered(FILES.split(/;\s*/).map(file)),
  settings: numbered([
    { dark: false, compact: false, counts: true, spellcheck: true, word_count: false, backup: true, updates: true },
  ]),
});
