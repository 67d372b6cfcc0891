import { ask, byId, copy, db, ElMessageBox, go, listing, reactive, ref, remove, save, valid } from './store';

const COLOURS = { Draft: 'info', Running: 'primary', Paused: 'warning', Finished: 'success', Cancelled: 'danger' };
const UNSENT = { id: undefined, status: 'Draft', views: 0, clicks: 0, created: '2025-10-06' };

const move = ({ id, name }, status) => save('campaigns', { id, status }, `"${name}" is ${status.toLowerCase()}`);

export const Campaigns = {
  setup: () => ({
    COLOURS,
    table: listing(
      () => db.campaigns,
      ({ name, subject }) => `${name} ${subject}`,
    ),
    mark: (row, status) => ask('Are you sure?', () => move(row, status)),
    drop: (row) => ask(`Delete "${row.name}"?`, () => remove('campaigns', row)),
    preview: (row) => ElMessageBox.alert(row.body, row.subject, { confirmButtonText: 'Close' }).catch(() => {}),
    clone: (row) =>
      ElMessageBox.prompt('Clone', {
        inputValue: `Copy of ${row.name}`,
        inputPlaceholder: 'Name',
        inputPattern: /\S/,
        confirmButtonText: 'Ok',
      }).then(
        ({ value }) => save('campaigns', { ...row, ...UNSENT, name: value }),
        () => {},
      ),
  }),
  template: `<header class="page-header"><h1>Campaigns ({{ table.found.length }})</h1><el-button type="primary" icon="IconPlus" @click="go('/admin/campaigns/new')">New</el-button></header>
    <div class="toolbar"><SearchBox :table="table" placeholder="Name or subject" /></div>
    <el-table :data="table.shown" row-key="id">
      <el-table-column label="Status" width="105" #default="{ row }"><el-tag :type="COLOURS[row.status]">{{ row.status }}</el-tag></el-table-column>
      <el-table-column label="Name" min-width="150" #default="{ row }"><To :to="'/admin/campaigns/' + row.id">{{ row.name }}</To>
        <div class="help">{{ row.subject }}</div><el-tag v-for="tag in row.tags" type="info" size="small">{{ tag }}</el-tag></el-table-column>
      <el-table-column label="Lists" min-width="110" #default="{ row }"><ListTags :ids="row.lists" /></el-table-column>
      <el-table-column label="Created" prop="created" width="110" />
      <el-table-column label="Stats" width="100" #default="{ row }"><div>Views {{ row.views }}</div><div>Clicks {{ row.clicks }}</div></el-table-column>
      <el-table-column width="175" align="right" #default="{ row }">
        <Action v-if="/Draft|Paused/.test(row.status)" icon="Promotion" :tip="row.status === 'Draft' ? 'Start campaign' : 'Send'" named="1" @click="mark(row, 'Running')" />
        <Action v-if="row.status === 'Running'" icon="VideoPause" tip="Pause" named="1" @click="mark(row, 'Paused')" />
        <Action v-if="/Running|Paused/.test(row.status)" icon="CircleClose" tip="Cancel" named="1" @click="mark(row, 'Cancelled')" />
        <Action icon="View" tip="Preview" named="1" @click="preview(row)" /><Action icon="CopyDocument" tip="Clone" named="1" @click="clone(row)" />
        <Action icon="Delete" tip="Delete" @click="drop(row)" /></el-table-column>
    </el-table><Pager :table="table" />`,
};

export const Campaign = {
  props: ['id'],
  setup({ id }) {
    const lists = new URLSearchParams(location.search).getAll('list_id').map(Number);
    const blank = {
      ...UNSENT,
      name: '',
      subject: '',
      from: db.settings[0].from,
      lists,
      template: 'Default',
      tags: [],
      body: '',
    };
    const [form, fields] = [reactive(copy(byId('campaigns', id) ?? blank)), ref()];
    const tab = ref(location.search === '?tab=content' ? 'content' : 'campaign');
    async function submit() {
      const row = (await valid(fields.value)) && (await save('campaigns', { ...form, tags: form.tags ?? [] }));
      if (row && !id) go(`/admin/campaigns/${row.id}?tab=content`);
      return row;
    }
    const start = () =>
      ask('Are you sure?', async () => (await submit()) && move(form, 'Running').then(() => go('/admin/campaigns')));
    return { form, fields, tab, submit, start, COLOURS, locked: !/Draft|Paused/.test(form.status) };
  },
  template: `<header class="page-header"><h1>{{ id ? byId('campaigns', id)?.name : 'New campaign' }} <el-tag v-if="id" :type="COLOURS[form.status]">{{ form.status }}</el-tag></h1>
      <template v-if="id && !locked"><el-button type="primary" icon="IconFinished" @click="submit">Save changes</el-button>
      <el-button type="primary" icon="IconPromotion" @click="start">Start campaign</el-button></template></header>
    <el-form ref="fields" :model="form" :disabled="locked" label-position="top" class="narrow" @submit.prevent><el-tabs v-model="tab" type="card">
      <el-tab-pane label="Campaign" name="campaign">
        <el-form-item label="Name" prop="name" :rules="required"><el-input v-model="form.name" placeholder="Name" /></el-form-item>
        <el-form-item label="Subject" prop="subject" :rules="required"><el-input v-model="form.subject" placeholder="Subject" /></el-form-item>
        <el-form-item label="From address" prop="from" :rules="required"><el-input v-model="form.from" /></el-form-item>
        <ListPicker :form="form" placeholder="Lists to send to" :rules="required" />
        <el-form-item label="Template"><Choice v-model="form.template" :choices="['Default', 'Plain text', 'Festive']" /></el-form-item>
        <el-form-item label="Tags"><el-input-tag v-model="form.tags" placeholder="Tags" /></el-form-item>
        <el-button v-if="!id" type="primary" @click="submit">Continue</el-button></el-tab-pane>
      <el-tab-pane label="Content" name="content" :disabled="!id"><el-input v-model="form.body" type="textarea" :rows="14" name="content" /></el-tab-pane>
    </el-tabs></el-form>`,
};
