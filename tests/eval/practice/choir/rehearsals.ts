import { db, save, sorted } from './store';

const Picker = {
  props: ['rehearsal', 'field', 'table', 'heading', 'prompt'],
  data: () => ({ chosen: '' }),
  computed: {
    ids: (vm) => vm.rehearsal[vm.field],
    others: (vm) => db[vm.table].filter(({ id }) => !vm.ids.includes(id)),
  },
  methods: {
    label: (row) => row.name ?? `${row.title} (${row.composer})`,
    set(ids) {
      this.chosen = '';
      save('rehearsals', { id: this.rehearsal.id, [this.field]: ids }, `${this.heading} updated`);
    },
  },
  template: `<div class="col-md-6">
    <h3 class="h6">{{ heading }}</h3>
    <ul class="list-group mb-2">
      <li v-for="id in ids" :key="id" class="list-group-item d-flex justify-content-between align-items-center">
        {{ label(find(table, id)) }}<button class="btn-close small" aria-label="Remove" @click="set(ids.filter((other) => other !== id))"></button>
      </li>
      <li v-if="!ids.length" class="list-group-item text-body-secondary">None yet</li>
    </ul>
    <div class="input-group input-group-sm">
      <select v-model="chosen" class="form-select"><option value="">{{ prompt }}</option><option v-for="row in others" :key="row.id" :value="row.id">{{ label(row) }}</option></select>
      <button class="btn btn-outline-primary" :disabled="!chosen" @click="set([...ids, chosen])">Add</button>
    </div>
  </div>`,
};

export const Rehearsals = {
  components: { Picker },
  computed: { rehearsals: () => sorted(db.rehearsals, 'date') },
  template: `<div class="d-flex justify-content-between align-items-center mb-3">
    <h1 class="h3 mb-0">Rehearsals</h1>
    <button class="btn btn-primary" @click="edit('rehearsals', { date: '', time: db.settings[0].time, venue: VENUES[0], pieceIds: [], absentIds: [], cancelled: false })"><i class="bi bi-calendar-plus"></i> Schedule rehearsal</button>
  </div>
  <div id="term" class="accordion">
    <div v-for="r in rehearsals" :key="r.id" class="accordion-item">
      <h2 class="accordion-header">
        <button class="accordion-button collapsed gap-2" data-bs-toggle="collapse" :data-bs-target="'#rehearsal' + r.id" aria-expanded="false" :aria-controls="'rehearsal' + r.id">
          <strong>{{ day(r.date) }}</strong> <span class="text-body-secondary">{{ r.time }} · {{ r.venue }}</span> <span v-if="r.cancelled" class="badge text-bg-danger">Cancelled</span>
        </button>
      </h2>
      <div :id="'rehearsal' + r.id" class="accordion-collapse collapse" data-bs-parent="#term"><div class="accordion-body">
        <div class="row g-3 mb-3">
          <Picker :rehearsal="r" field="pieceIds" table="pieces" heading="Programme" prompt="Choose a piece…" />
          <Picker :rehearsal="r" field="absentIds" table="singers" heading="Apologies" prompt="Choose a singer…" />
        </div>
        <div class="btn-group btn-group-sm">
          <button class="btn btn-outline-secondary" @click="edit('rehearsals', r)">Edit details</button>
          <button class="btn btn-outline-secondary" @click="save('rehearsals', { id: r.id, cancelled: !r.cancelled }, 'Rehearsal updated')">{{ r.cancelled ? 'Reinstate' : 'Cancel rehearsal' }}</button>
          <button class="btn btn-outline-danger" @click="ask('Delete the rehearsal on ' + day(r.date) + '?', 'Delete', () => remove('rehearsals', r.id, 'Rehearsal deleted'))">Delete</button>
        </div>
      </div></div>
    </div>
  </div>`,
};
