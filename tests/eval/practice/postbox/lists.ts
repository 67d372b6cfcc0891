import { ask, copy, db, listing, members, ref, remove, save, valid } from './store';

export const Lists = {
  setup() {
    const table = listing(
      () => db.lists,
      ({ name }) => name,
    );
    const [form, fields] = [ref(null), ref()];
    const edit = (row) =>
      (form.value = copy(row ?? { name: '', type: 'Private', optin: 'Single opt-in', tags: [], description: '' }));
    async function submit() {
      if ((await valid(fields.value)) && (await save('lists', { ...form.value, tags: form.value.tags ?? [] })))
        form.value = null;
    }
    const drop = (row) => ask('Are you sure? This does not delete subscribers.', () => remove('lists', row));
    return { table, form, fields, edit, submit, drop, members };
  },
  template: `<header class="page-header"><h1>Lists ({{ table.found.length }})</h1><el-button type="primary" icon="IconPlus" @click="edit()">New</el-button></header>
    <div class="toolbar"><SearchBox :table="table" /></div>
    <el-table :data="table.shown" row-key="id">
      <el-table-column label="Name" #default="{ row }"><a :href="'/admin/lists/' + row.id" @click.prevent="edit(row)">{{ row.name }}</a>
        <div><el-tag v-for="tag in row.tags" type="info" size="small">{{ tag }}</el-tag></div></el-table-column>
      <el-table-column label="Type" #default="{ row }"><el-tag>{{ row.type }}</el-tag><el-tag type="info">{{ row.optin }}</el-tag></el-table-column>
      <el-table-column label="Subscribers" #default="{ row }"><To :to="'/admin/subscribers/lists/' + row.id">{{ members(row.id).length }} <small>View</small></To></el-table-column>
      <el-table-column width="120" #default="{ row }"><Action icon="Promotion" tip="Send campaign" @click="go('/admin/campaigns/new?list_id=' + row.id)" />
        <Action icon="EditPen" tip="Edit" @click="edit(row)" /><Action icon="Delete" tip="Delete" @click="drop(row)" /></el-table-column>
    </el-table><Pager :table="table" />
    <el-dialog v-if="form" :model-value="true" :title="form.id ? byId('lists', form.id).name : 'New list'" width="560px" top="5vh" @close="form = null">
      <el-form ref="fields" :model="form" label-position="top" @submit.prevent>
        <el-form-item label="Name" prop="name" :rules="required"><el-input v-model="form.name" placeholder="Name" /></el-form-item>
        <el-form-item label="Type"><Choice v-model="form.type" :choices="['Private', 'Public']" /><div class="help">Public lists are open to the world to subscribe.</div></el-form-item>
        <el-form-item label="Opt-in"><Choice v-model="form.optin" :choices="['Single opt-in', 'Double opt-in']" /><div class="help">Double opt-in sends an e-mail to the subscriber asking for confirmation.</div></el-form-item>
        <el-form-item label="Tags"><el-input-tag v-model="form.tags" placeholder="Tags" /></el-form-item>
        <el-form-item label="Description"><el-input v-model="form.description" type="textarea" placeholder="Description" /></el-form-item></el-form>
      <template #footer><el-button @click="form = null">Close</el-button><el-button type="primary" @click="submit">Save</el-button></template></el-dialog>`,
};
