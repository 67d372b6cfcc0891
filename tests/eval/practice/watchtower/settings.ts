import { Notifications } from './notifications';
import { ask, byId, copy, db, reactive, ref, remove, save } from './store';

const setup = () => ({ form: reactive(copy(db.settings[0])), save });

const General = {
  setup,
  template: `<form @submit.prevent="save('settings', form)">
    <Field id="timezone" label="Display Timezone" v-model="form.timezone" :choices="['UTC', 'America/New_York', 'Asia/Tokyo', 'Europe/Berlin', 'Europe/Lisbon', 'Europe/London']" />
    <Toggle id="search-index" label="Allow search engines to index the status pages" v-model="form.indexing" />
    <Field id="primaryBaseURL" label="Primary Base URL" v-model.trim="form.baseUrl" placeholder="https://" />
    <button class="btn btn-primary">Save</button></form>`,
};

const Appearance = {
  setup,
  template: `<div v-for="[key, label, choices] in [['theme', 'Theme', ['Light', 'Dark', 'Auto']], ['bar', 'Theme - Heartbeat Bar', ['Normal', 'Bottom', 'None']]]" class="my-4">
    <label class="form-label d-block">{{ label }}</label><div class="btn-group" role="group"><template v-for="choice in choices">
      <input :id="key + choice" v-model="form[key]" :value="choice" :name="key" type="radio" class="btn-check" @change="save('settings', form, '')">
      <label class="btn btn-outline-success" :for="key + choice">{{ choice }}</label></template></div></div>`,
};

const History = {
  setup,
  template: `<form @submit.prevent="save('settings', form)">
    <Field id="keepDataPeriodDays" :label="'Keep monitor history data for ' + form.keepDays + ' days. Set to 0 for infinite retention.'" v-model.number="form.keepDays" type="number" min="0" required />
    <button class="btn btn-primary">Save</button></form>`,
};

const Tags = {
  setup() {
    const form = ref(null);
    const using = (name) => db.monitors.filter(({ tags }) => tags.includes(name));
    async function retag(from, to) {
      for (const { id, tags } of using(from))
        await save('monitors', { id, tags: tags.flatMap((tag) => (tag === from ? to : tag)) }, '');
    }
    async function submit() {
      if (form.value.id) await retag(byId('tags', form.value.id).name, form.value.name);
      await save('tags', form.value);
      form.value = null;
    }
    const drop = ({ id, name }) =>
      ask(
        'Are you sure you want to delete this tag? Monitors associated with this tag will not be deleted.',
        () => retag(name, []).then(() => remove('tags', id)),
        'danger',
      );
    return { form, using, submit, drop };
  },
  template: `<button class="btn btn-primary my-3" @click="form = { name: '', colour: 'Grey' }"><Icon name="plus-lg" /> Add New Tag</button>
    <div v-for="row in db.tags" class="item d-flex align-items-center gap-2" @click="form = { ...row }">
      <div class="col-5"><span class="tag-wrapper">{{ row.name }}</span></div><div class="col">{{ using(row.name).length }} Monitors</div>
      <button type="button" class="btn btn-outline-secondary"><Icon name="pencil-square" /></button>
      <button type="button" class="btn btn-outline-danger" @click.stop="drop(row)"><Icon name="trash-fill" /></button></div>
    <Modal v-if="form" title="Edit Tag" @close="form = null" @submit="submit"><Field id="tag-name" label="Name" v-model.trim="form.name" required />
      <Field id="tag-color" label="Color" v-model="form.colour" :choices="['Grey', 'Red', 'Orange', 'Green', 'Blue', 'Purple']" />
      <template #footer><button class="btn btn-primary">Save</button></template></Modal>`,
};

const TABS = {
  general: ['General', General],
  appearance: ['Appearance', Appearance],
  notifications: ['Notifications', Notifications],
  tags: ['Tags', Tags],
  'monitor-history': ['Monitor History', History],
  about: ['About', { template: '<p class="my-4">Watchtower<br>Version: 1.19.4</p>' }],
};

export const Settings = {
  props: ['id'],
  setup: ({ id }) => ({ TABS, tab: TABS[id] ?? TABS.general }),
  template: `<h1 class="mb-3">Settings</h1><div class="shadow-box"><div class="row">
    <div class="col-3"><To v-for="([title], key) in TABS" :to="'/settings/' + key" class="item"><div class="menu-item">{{ title }}</div></To></div>
    <div class="col-9"><div class="fs-4 border-bottom pb-2">{{ tab[0] }}</div><component :is="tab[1]" /></div></div></div>`,
};
