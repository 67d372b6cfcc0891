import { copy, db, reactive, save } from './store';

// Rows of `[setting, label, help]`. The stored value's type picks the control.
const TABS = {
  General: [
    ['site', 'Site name'],
    ['root', 'Root URL', 'Public URL of the installation (no trailing slash).'],
    ['from', 'Default `from` email', 'Shown on outgoing campaign e-mails. This can be changed per campaign.'],
    ['publicPage', 'Enable public subscription page', 'Show a page with all the public lists for people to subscribe.'],
  ],
  Performance: [
    ['batch', 'Batch size', 'The number of subscribers to pull from the database in a single iteration.'],
    ['rate', 'Message rate', 'Maximum number of messages to be sent out per second.'],
  ],
  Privacy: [
    ['tracking', 'Individual subscriber tracking', 'Track subscriber-level campaign views and clicks.'],
    [
      'unsubscribeHeader',
      'Include `List-Unsubscribe` header',
      'Lets e-mail clients unsubscribe users in a single click.',
    ],
    ['wipe', 'Allow wiping', 'Allow subscribers to delete themselves including their subscriptions.'],
  ],
  SMTP: [
    ['host', 'Host', "SMTP server's host address."],
    ['port', 'Port', "SMTP server's port."],
  ],
};

export const Settings = {
  setup() {
    const form = reactive(copy(db.settings[0]));
    return { form, TABS, submit: () => save('settings', form, 'Settings saved. Reloading app ...') };
  },
  template: `<header class="page-header"><h1>Settings</h1>
      <el-button type="primary" icon="IconFinished" :disabled="JSON.stringify(form) === JSON.stringify(db.settings[0])" @click="submit">Save</el-button></header>
    <el-form label-position="top" class="narrow" @submit.prevent><el-tabs type="card"><el-tab-pane v-for="(rows, name) in TABS" :key="name" :label="name">
      <el-form-item v-for="[key, label, help] in rows" :key="key" :label="label">
        <el-switch v-if="typeof db.settings[0][key] === 'boolean'" v-model="form[key]" />
        <el-input-number v-else-if="typeof db.settings[0][key] === 'number'" v-model="form[key]" :min="1" value-on-clear="min" />
        <el-input v-else v-model="form[key]" /><div class="help">{{ help }}</div></el-form-item></el-tab-pane></el-tabs></el-form>`,
};
