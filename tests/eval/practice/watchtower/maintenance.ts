import { ask, byId, copy, ref, remove, save } from './store';

export const Maintenance = {
  setup() {
    const form = ref(null);
    const add = () => (form.value = { title: '', start: '', end: '', monitors: [], active: true });
    const submit = () => save('maintenance', form.value).then(() => (form.value = null));
    const pause = ({ id }) =>
      ask('Are you sure want to pause?', () => save('maintenance', { id, active: false }, 'Paused Successfully.'));
    const drop = ({ id }) =>
      ask('Are you sure want to delete this maintenance?', () => remove('maintenance', id), 'danger');
    return { form, add, submit, pause, drop, byId, copy, save };
  },
  template: `<h1 class="mb-3">Maintenance</h1><button class="btn btn-primary rounded-pill mb-3" @click="add"><Icon name="plus-lg" /> Schedule Maintenance</button>
    <div class="shadow-box"><div v-for="row in db.maintenance" class="item d-flex justify-content-between align-items-center">
      <div><div class="fs-5 fw-bold">{{ row.title }}</div><div>{{ row.active ? 'Scheduled' : 'Inactive' }}</div>
        <small>{{ row.start.replace('T', ' ') }} - {{ row.end.replace('T', ' ') }} · {{ row.monitors.map((id) => byId('monitors', id)?.name).join(', ') }}</small></div>
      <div class="btn-group" role="group"><button v-if="row.active" class="btn btn-normal" @click="pause(row)"><Icon name="pause-fill" /> Pause</button>
        <button v-else class="btn btn-primary" @click="save('maintenance', { id: row.id, active: true }, 'Resumed Successfully.')"><Icon name="play-fill" /> Resume</button>
        <button class="btn btn-normal" @click="form = copy(row)"><Icon name="pencil-square" /> Edit</button>
        <button class="btn btn-danger" @click="drop(row)"><Icon name="trash-fill" /> Delete</button></div></div></div>
    <Modal v-if="form" :title="form.id ? 'Edit Maintenance' : 'Schedule Maintenance'" @close="form = null" @submit="submit">
      <Field id="title" label="Title" v-model.trim="form.title" required />
      <Field id="start" label="Start Date/Time" v-model="form.start" type="datetime-local" required />
      <Field id="end" label="End Date/Time" v-model="form.end" type="datetime-local" :min="form.start" required />
      <label for="affected" class="form-label">Affected Monitors</label>
      <select id="affected" v-model="form.monitors" multiple class="form-select"><option v-for="row in db.monitors" :value="row.id">{{ row.name }}</option></select>
      <template #footer><button class="btn btn-primary">Save</button></template></Modal>`,
};
