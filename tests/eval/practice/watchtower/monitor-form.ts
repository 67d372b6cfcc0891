import { NotificationDialog } from './notifications';
import { blankMonitor } from './seed';
import { byId, copy, db, go, reactive, ref, save } from './store';

function initial(mode, id) {
  if (mode === 'add')
    return { ...blankMonitor(), notify: db.notifications.filter((row) => row.isDefault).map((row) => row.id) };
  const monitor = copy(byId('monitors', id));
  return mode === 'edit' ? monitor : { ...monitor, id: undefined, name: `Clone of ${monitor.name}` };
}

export const MonitorForm = {
  components: { NotificationDialog },
  props: ['section', 'id'],
  setup({ section, id }) {
    const form = reactive(initial(section, id));
    const [tag, notifying] = [ref(null), ref(false)];
    async function addTag() {
      const name = tag.value.existing || tag.value.name.trim();
      if (!db.tags.some((row) => row.name === name)) await save('tags', { name, colour: 'Grey' }, '');
      if (!form.tags.includes(name)) form.tags.push(name);
      tag.value = null;
    }
    const submit = async () =>
      go(`/dashboard/${(await save('monitors', { ...form, notify: form.notify.toSorted() })).id}`);
    return { form, tag, notifying, addTag, submit };
  },
  template: `<h1 class="mb-3">{{ { add: 'Add New Monitor', edit: 'Edit', clone: 'Clone Monitor' }[section] }}</h1>
    <form class="shadow-box" @submit.prevent="submit"><div class="row"><div class="col-md-6"><h2>General</h2>
      <Field id="type" label="Monitor Type" v-model="form.type" :choices="['HTTP(s)', 'TCP Port', 'Ping', 'DNS']" />
      <Field id="name" label="Friendly Name" v-model.trim="form.name" required />
      <Field v-if="form.type === 'HTTP(s)'" id="url" label="URL" v-model.trim="form.url" type="url" pattern="https?://.+" required />
      <Field v-else id="hostname" label="Hostname" v-model.trim="form.hostname" required />
      <Field v-if="form.type === 'TCP Port'" id="port" label="Port" v-model.number="form.port" type="number" min="0" max="65535" required />
      <Field id="interval" :label="'Heartbeat Interval (Check every ' + form.interval + ' seconds)'" v-model.number="form.interval" type="number" min="20" required />
      <Field id="maxRetries" label="Retries" v-model.number="form.retries" type="number" min="0" required help="Maximum retries before the service is marked as down and a notification is sent" />
      <h2 class="mt-4">Advanced</h2>
      <template v-if="form.type === 'HTTP(s)'"><Toggle id="expiry-notification" label="Certificate Expiry Notification" v-model="form.expiryNotice" />
        <Toggle id="ignore-tls" label="Ignore TLS/SSL error for HTTPS websites" v-model="form.ignoreTls" /></template>
      <Toggle id="upside-down" label="Upside Down Mode" v-model="form.inverted" />
      <Field id="description" label="Description" v-model="form.description" />
      <h4>Tags</h4><div><span v-for="(name, at) in form.tags" class="tag-wrapper fs-6">{{ name }}
        <span class="btn-remove" @click="form.tags.splice(at, 1)"><Icon name="x" /></span></span></div>
      <button type="button" class="btn btn-outline-secondary btn-sm my-2" @click="tag = { existing: '', name: '' }"><Icon name="plus-lg" /> Add</button>
    </div><div class="col-md-6"><h2>Notifications</h2>
      <div v-for="row in db.notifications" class="form-check form-switch my-3">
        <input :id="'notification' + row.id" v-model="form.notify" :value="row.id" class="form-check-input" type="checkbox">
        <label class="form-check-label" :for="'notification' + row.id">{{ row.name }}</label> <span v-if="row.isDefault" class="badge bg-success">Default</span></div>
      <button type="button" class="btn btn-primary" @click="notifying = true">Setup Notification</button>
      <template v-if="form.type === 'HTTP(s)'"><h2 class="mt-5">HTTP Options</h2>
        <Field id="method" label="Method" v-model="form.method" :choices="['GET', 'POST', 'PUT', 'HEAD']" /></template>
    </div></div><div class="sticky-bottom bg-white py-2"><button id="monitor-submit-btn" class="btn btn-primary">Save</button></div></form>
    <Modal v-if="tag" title="Add Tag" @close="tag = null" @submit="addTag">
      <select v-model="tag.existing" class="form-select mb-2"><option value="">Add New below or Select...</option><option v-for="row in db.tags">{{ row.name }}</option></select>
      <input v-if="!tag.existing" v-model="tag.name" class="form-control" placeholder="Name">
      <template #footer><button class="btn btn-secondary" :disabled="!tag.existing && !tag.name.trim()">Add</button></template></Modal>
    <NotificationDialog v-if="notifying" @close="notifying = false" />`,
};
