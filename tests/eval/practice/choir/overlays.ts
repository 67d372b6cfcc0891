import { Modal, Offcanvas } from 'bootstrap';
import { go, save, SEASONS, SECTIONS, ui, VENUES, VOICINGS } from './store';

const FORMS = {
  pieces: {
    noun: 'piece',
    fields: [
      { key: 'title', label: 'Title', required: true },
      { key: 'composer', label: 'Composer', required: true },
      { key: 'voicing', label: 'Voicing', buttons: VOICINGS },
      { key: 'season', label: 'Season', options: SEASONS },
      { key: 'copies', label: 'Copies owned', type: 'number', required: true },
      { key: 'shelf', label: 'Shelf mark' },
      { key: 'notes', label: 'Performance notes', rows: 5 },
    ],
  },
  singers: {
    noun: 'singer',
    fields: [
      { key: 'name', label: 'Full name', required: true },
      { key: 'section', label: 'Section', buttons: SECTIONS },
      { key: 'email', label: 'Email', type: 'email', required: true },
      { key: 'phone', label: 'Phone', type: 'tel' },
    ],
  },
  rehearsals: {
    noun: 'rehearsal',
    fields: [
      { key: 'date', label: 'Date', type: 'date', required: true },
      { key: 'time', label: 'Starts at', type: 'time', required: true },
      { key: 'venue', label: 'Venue', options: VENUES },
    ],
  },
};

export const Editor = {
  data: () => ({ checked: false, busy: false }),
  computed: { form: () => FORMS[ui.editing?.table], row: () => ui.editing?.row },
  watch: {
    row() {
      this.checked = this.busy = false;
      Offcanvas.getOrCreateInstance(this.$el).show();
    },
  },
  methods: {
    async submit({ target }) {
      this.checked = true;
      if (!target.checkValidity()) return;
      this.busy = true;
      const { table, row } = ui.editing;
      const saved = await save(table, row, `The ${this.form.noun} was saved`).finally(() => (this.busy = false));
      Offcanvas.getInstance(this.$el).hide();
      if (table === 'pieces' && !row.id) go(`/library/${saved.id}`);
    },
  },
  template: `<div class="offcanvas offcanvas-end" tabindex="-1" aria-labelledby="editor-title">
    <template v-if="form">
      <div class="offcanvas-header">
        <h5 id="editor-title" class="offcanvas-title">{{ row.id ? 'Edit' : 'New' }} {{ form.noun }}</h5>
        <button type="button" class="btn-close" data-bs-dismiss="offcanvas" aria-label="Close"></button>
      </div>
      <form class="offcanvas-body" :class="{ 'was-validated': checked }" novalidate @submit.prevent="submit">
        <div v-for="f in form.fields" :key="f.key" class="mb-3">
          <label class="form-label" :for="f.key">{{ f.label }}</label>
          <div v-if="f.buttons" class="btn-group d-flex" role="group">
            <template v-for="o in f.buttons" :key="o">
              <input :id="f.key + o" v-model="row[f.key]" type="radio" class="btn-check" :name="f.key" :value="o">
              <label class="btn btn-outline-primary" :for="f.key + o">{{ o }}</label>
            </template>
          </div>
          <select v-else-if="f.options" :id="f.key" v-model="row[f.key]" class="form-select"><option v-for="o in f.options">{{ o }}</option></select>
          <textarea v-else-if="f.rows" :id="f.key" v-model="row[f.key]" :rows="f.rows" class="form-control"></textarea>
          <input v-else :id="f.key" v-model.trim="row[f.key]" :type="f.type ?? 'text'" :min="f.type === 'number' ? 0 : null" :required="f.required" class="form-control">
          <div class="invalid-feedback">Please enter a valid value.</div>
        </div>
        <button class="btn btn-primary me-2" :disabled="busy">Save</button>
        <button type="button" class="btn btn-light" data-bs-dismiss="offcanvas">Cancel</button>
      </form>
    </template>
  </div>`,
};

export const Confirm = {
  computed: { question: () => ui.question },
  watch: {
    question() {
      Modal.getOrCreateInstance(this.$el).show();
    },
  },
  template: `<div class="modal fade" tabindex="-1" aria-labelledby="confirm-title">
    <div class="modal-dialog modal-dialog-centered"><div v-if="question" class="modal-content">
      <div class="modal-header">
        <h5 id="confirm-title" class="modal-title">Are you sure?</h5>
        <button type="button" class="btn-close" data-bs-dismiss="modal" aria-label="Close"></button>
      </div>
      <div class="modal-body">{{ question.text }}</div>
      <div class="modal-footer">
        <button class="btn btn-secondary" data-bs-dismiss="modal">Go back</button>
        <button class="btn btn-danger" data-bs-dismiss="modal" @click="question.action()">{{ question.verb }}</button>
      </div>
    </div></div>
  </div>`,
};
