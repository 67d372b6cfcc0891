import { ask, reactive, ref, remove, save, toast } from './store';

const TARGETS = { 'Email (SMTP)': 'To Email', Webhook: 'Post URL', SMS: 'Phone Number' };

export const NotificationDialog = {
  props: ['row'],
  emits: ['close'],
  setup({ row }, { emit }) {
    const form = reactive({ type: 'Webhook', name: '', target: '', isDefault: false, ...row });
    const close = () => emit('close');
    const drop = () =>
      ask(
        'Are you sure want to delete this notification for all monitors?',
        () => remove('notifications', row.id).then(close),
        'danger',
      );
    return { form, TARGETS, drop, toast, submit: () => save('notifications', form).then(close) };
  },
  template: `<Modal title="Setup Notification" @close="$emit('close')" @submit="submit">
    <Field id="notification-type" label="Notification Type" v-model="form.type" :choices="Object.keys(TARGETS)" />
    <Field id="notification-name" label="Friendly Name" v-model.trim="form.name" required />
    <Field id="notification-target" :label="TARGETS[form.type]" v-model.trim="form.target" required /><hr>
    <Toggle id="notification-default" label="Default enabled" v-model="form.isDefault" />
    <div class="form-text">This notification will be enabled by default for new monitors.</div>
    <template #footer><button v-if="form.id" type="button" class="btn btn-danger" @click="drop">Delete</button>
      <button type="button" class="btn btn-warning" @click="toast('Sent Successfully.')">Test</button><button class="btn btn-primary">Save</button></template></Modal>`,
};

export const Notifications = {
  components: { NotificationDialog },
  setup: () => ({ editing: ref(null) }),
  template: `<p>Notifications must be assigned to a monitor to function.</p>
    <ul class="list-group mb-3"><li v-for="row in db.notifications" class="list-group-item">{{ row.name }}<br><a href="#" @click.prevent="editing = row">Edit</a></li></ul>
    <button class="btn btn-primary" @click="editing = {}">Setup Notification</button>
    <NotificationDialog v-if="editing" :row="editing" @close="editing = null" />`,
};
