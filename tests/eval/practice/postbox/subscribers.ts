import { ask, copy, db, ElMessage, listing, members, ref, remove, save, valid } from './store';

export const Subscribers = {
  props: ['id'],
  setup({ id }) {
    const table = listing(
      () => (id ? members(id) : db.subscribers),
      ({ name, email }) => `${name} ${email}`,
    );
    const [form, fields, picked, managing] = [ref(null), ref(), ref([]), ref(null)];
    const edit = (row) =>
      (form.value = copy(
        row ?? { email: '', name: '', status: 'Enabled', lists: id ? [id] : [], attribs: '{}', created: '2025-10-06' },
      ));
    async function submit() {
      if (!(await valid(fields.value))) return;
      const name = form.value.name.trim() || form.value.email.split('@')[0];
      if (await save('subscribers', { ...form.value, name })) form.value = null;
    }
    async function forPicked(change, done) {
      const rows = [...picked.value];
      for (const row of rows) await change(row);
      ElMessage.success(`${rows.length} subscriber(s) ${done}`);
    }
    const block = ({ id }, message = '') => save('subscribers', { id, status: 'Blocklisted' }, message);
    async function manage() {
      const { action, lists } = managing.value;
      const after = (row) =>
        action === 'Add' ? [...row.lists, ...lists] : row.lists.filter((list) => !lists.includes(list));
      await forPicked((row) => save('subscribers', { id: row.id, lists: after(row) }, ''), 'updated');
      managing.value = null;
    }
    const actions = {
      drop: (row) => ask('Are you sure?', () => remove('subscribers', row)),
      block: (row) => ask('Are you sure?', () => block(row, `"${row.name}" blocklisted`)),
      dropPicked: () =>
        ask(`Delete ${picked.value.length} subscriber(s)?`, () =>
          forPicked((row) => remove('subscribers', row, ''), 'deleted'),
        ),
      blockPicked: () => ask(`Blocklist ${picked.value.length} subscriber(s)?`, () => forPicked(block, 'blocklisted')),
    };
    return { table, form, fields, picked, managing, edit, submit, manage, ...actions };
  },
  template: `<header class="page-header"><h1>Subscribers ({{ table.found.length }}) <span v-if="id">» {{ byId('lists', id)?.name }}</span></h1>
      <el-button type="primary" icon="IconPlus" @click="edit()">New</el-button></header>
    <div class="toolbar"><SearchBox :table="table" placeholder="E-mail or name" /><template v-if="picked.length">
      <a href="#" @click.prevent="managing = { action: 'Add', lists: [] }">Manage lists</a><a href="#" @click.prevent="dropPicked">Delete</a>
      <a href="#" @click.prevent="blockPicked">Blocklist</a><span>{{ picked.length }} subscriber(s) selected</span></template></div>
    <el-table :data="table.shown" row-key="id" @selection-change="picked = $event"><el-table-column type="selection" width="44" />
      <el-table-column label="Status" width="110" #default="{ row }"><el-tag :type="row.status === 'Enabled' ? 'success' : 'danger'">{{ row.status }}</el-tag></el-table-column>
      <el-table-column label="E-mail" min-width="200" #default="{ row }"><a :href="'/admin/subscribers/' + row.id" @click.prevent="edit(row)">{{ row.email }}</a><ListTags :ids="row.lists" /></el-table-column>
      <el-table-column label="Name" prop="name" min-width="110" /><el-table-column label="Created" prop="created" width="110" />
      <el-table-column width="120" #default="{ row }"><Action icon="EditPen" tip="Edit" named="1" @click="edit(row)" />
        <Action icon="CircleClose" tip="Blocklist" @click="block(row)" /><Action icon="Delete" tip="Delete" named="1" @click="drop(row)" /></el-table-column>
    </el-table><Pager :table="table" />
    <el-drawer v-if="form" :model-value="true" :title="form.id ? byId('subscribers', form.id).name : 'New subscriber'" size="480px" @close="form = null">
      <el-form ref="fields" :model="form" label-position="top" @submit.prevent="submit">
        <el-form-item label="E-mail" prop="email" :rules="{ required: true, type: 'email', message: 'Invalid email.', trigger: 'blur' }"><el-input v-model.trim="form.email" placeholder="E-mail" /></el-form-item>
        <el-form-item label="Name"><el-input v-model="form.name" placeholder="Name" /></el-form-item>
        <el-form-item label="Status"><Choice v-model="form.status" :choices="['Enabled', 'Blocklisted']" /><div class="help">Blocklisted subscribers will never receive any e-mails.</div></el-form-item>
        <ListPicker :form="form" placeholder="Lists to subscribe to" />
        <el-form-item label="Attributes"><el-input v-model="form.attribs" type="textarea" /><div class="help">Attributes are defined as a JSON map, for example: {"job": "baker"}</div></el-form-item>
        <el-button @click="form = null">Close</el-button><el-button type="primary" native-type="submit">Save</el-button></el-form></el-drawer>
    <el-dialog v-if="managing" :model-value="true" title="Manage lists" width="480px" @close="managing = null"><el-form label-position="top" @submit.prevent>
      <el-form-item label="Action"><el-radio-group v-model="managing.action"><el-radio value="Add">Add</el-radio><el-radio value="Remove">Remove</el-radio></el-radio-group></el-form-item>
      <ListPicker :form="managing" placeholder="Lists to modify" /></el-form>
      <template #footer><el-button @click="managing = null">Close</el-button><el-button type="primary" :disabled="!managing.lists.length" @click="manage">Save</el-button></template></el-dialog>`,
};
