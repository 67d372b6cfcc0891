import { computed, ElMessageBox, reactive, ref } from './libraries';
import { day } from './shared';
import { ask, db, find, remove, save } from './store';

const has = (text, part = '') => text.toLowerCase().includes(part.trim().toLowerCase());
const is = (value, wanted) => !wanted || value === wanted;
const ownerOf = (patient) => find('owners', patient.ownerId);
const patientOf = (visit) => find('patients', visit.patientId);
const byTime = (a, b) => (a.date + a.time).localeCompare(b.date + b.time);

function useList(table, fits) {
  const applied = ref({});
  return { applied, ownerOf, patientOf, rows: computed(() => db[table].filter((row) => fits(row, applied.value))) };
}

const PATIENT_COLUMNS = `<el-table-column label="Patient">
    <template #default="{ row }"><el-link type="primary" :href="'#/patients/' + row.patientId">{{ patientOf(row)?.name }}</el-link></template>
  </el-table-column>
  <el-table-column label="Owner" min-width="120" :formatter="(row) => ownerOf(patientOf(row)).name" />`;
const VISIT_COLUMNS = `<el-table-column prop="time" label="Time" width="70" />
  <el-table-column prop="vet" label="Vet" min-width="105" />
  <el-table-column prop="type" label="Type" min-width="105" />
  <el-table-column label="Status" width="110">
    <template #default="{ row }">
      <el-tag :type="{ 'Checked in': 'warning', Completed: 'success', Cancelled: 'info' }[row.status]">{{ row.status }}</el-tag>
    </template>
  </el-table-column>`;

const Dashboard = {
  setup() {
    const today = db.appointments.filter(({ date }) => date === day(0)).sort(byTime);
    const counts = {
      'Appointments today': today.length,
      'Registered patients': db.patients.length,
      Owners: db.owners.length,
      'Items low on stock': db.stock.filter((item) => item.quantity <= item.reorderAt).length,
    };
    return { today, counts, ownerOf, patientOf };
  },
  template: `<el-row :gutter="16">
      <el-col v-for="(value, title) in counts" :key="title" :span="6"><el-card shadow="never"><el-statistic :title="title" :value="value" /></el-card></el-col>
    </el-row>
    <el-card shadow="never">
      <template #header><div class="toolbar"><h2>Today</h2><el-link type="primary" href="#/appointments">View all</el-link></div></template>
      <el-table :data="today">${PATIENT_COLUMNS}${VISIT_COLUMNS}</el-table>
    </el-card>`,
};

const Patients = {
  setup: () => ({
    ...useList(
      'patients',
      (row, { name, owner, species }) =>
        has(row.name, name) && has(ownerOf(row).name, owner) && is(row.species, species),
    ),
    blank: {
      name: '',
      ownerId: null,
      species: '',
      breed: '',
      sex: 'Unknown',
      born: null,
      weight: null,
      microchip: '',
      notes: '',
    },
  }),
  template: `<el-card shadow="never">
    <template #header><div class="toolbar"><h2>Patients</h2><el-button type="primary" icon="Plus" @click="$refs.editor.open(blank)">New patient</el-button></div></template>
    <FilterForm v-slot="{ filter }" :blank="{ name: '', owner: '', species: '' }" @search="applied = $event">
      <el-form-item label="Name"><el-input v-model="filter.name" placeholder="Patient name" clearable /></el-form-item>
      <el-form-item label="Owner"><el-input v-model="filter.owner" placeholder="Owner name" clearable /></el-form-item>
      <el-form-item label="Species"><Choice v-model="filter.species" :items="SPECIES" placeholder="All" clearable /></el-form-item>
    </FilterForm>
    <PagedTable :rows="rows">
      <el-table-column prop="name" label="Name" /><el-table-column prop="species" label="Species" /><el-table-column prop="breed" label="Breed" />
      <el-table-column label="Owner" :formatter="(row) => ownerOf(row).name" /><el-table-column prop="weight" label="Weight (kg)" />
      <el-table-column label="Actions" width="180" fixed="right">
        <template #default="{ row }">
          <el-button link type="primary" @click="go('/patients/' + row.id)">View</el-button>
          <el-button link type="primary" @click="$refs.editor.open(row)">Edit</el-button>
          <el-popconfirm title="Delete this patient?" @confirm="remove('patients', row)">
            <template #reference><el-button link type="danger">Delete</el-button></template>
          </el-popconfirm>
        </template>
      </el-table-column>
    </PagedTable>
    <RecordForm ref="editor" v-slot="{ record }" table="patients" noun="patient" :required="['name', 'ownerId', 'species']" drawer><PatientFields :record="record" /></RecordForm>
  </el-card>`,
};

export const Patient = {
  props: ['id'],
  setup: (props) => ({
    ownerOf,
    patient: computed(() => find('patients', props.id)),
    visits: computed(() => db.appointments.filter((visit) => visit.patientId === props.id).sort(byTime)),
  }),
  template: `<el-card v-if="patient" shadow="never">
    <template #header>
      <el-page-header :content="patient.name" @back="go('/patients')">
        <template #extra><el-button icon="Edit" @click="$refs.editor.open(patient)">Edit</el-button></template>
      </el-page-header>
    </template>
    <el-descriptions border>
      <el-descriptions-item v-for="(key, label) in { Species: 'species', Breed: 'breed', Sex: 'sex', 'Date of birth': 'born', 'Weight (kg)': 'weight', Microchip: 'microchip' }"
        :key="key" :label="label">{{ patient[key] }}</el-descriptions-item>
      <el-descriptions-item label="Owner">{{ ownerOf(patient).name }}</el-descriptions-item>
      <el-descriptions-item label="Phone">{{ ownerOf(patient).phone }}</el-descriptions-item>
    </el-descriptions>
    <el-tabs model-value="notes" style="margin-top: 16px">
      <el-tab-pane label="Clinical notes" name="notes"><p class="notes">{{ patient.notes || 'No notes yet.' }}</p></el-tab-pane>
      <el-tab-pane label="Appointments" name="visits"><el-table :data="visits"><el-table-column prop="date" label="Date" />${VISIT_COLUMNS}</el-table></el-tab-pane>
    </el-tabs>
    <RecordForm ref="editor" v-slot="{ record }" table="patients" noun="patient" :required="['name', 'ownerId', 'species']" drawer><PatientFields :record="record" /></RecordForm>
  </el-card>
  <el-empty v-else description="Patient not found" />`,
};

const Owners = {
  setup: () => ({
    ...useList('owners', (row, { text }) => has(`${row.name} ${row.phone} ${row.email}`, text)),
    blank: { name: '', phone: '', email: '', address: '', contactBy: 'Email' },
    pets: (owner) =>
      db.patients
        .filter(({ ownerId }) => ownerId === owner.id)
        .map(({ name }) => name)
        .join(', '),
    async confirmDelete(owner) {
      if (await ask(`${owner.name} will be permanently deleted. Continue?`, 'Delete owner'))
        await remove('owners', owner);
    },
  }),
  template: `<el-card shadow="never">
    <template #header><div class="toolbar"><h2>Owners</h2><el-button type="primary" icon="Plus" @click="$refs.editor.open(blank)">New owner</el-button></div></template>
    <FilterForm v-slot="{ filter }" :blank="{ text: '' }" @search="applied = $event">
      <el-form-item label="Keyword"><el-input v-model="filter.text" placeholder="Name, phone or email" clearable /></el-form-item>
    </FilterForm>
    <PagedTable :rows="rows">
      <el-table-column prop="name" label="Name" /><el-table-column prop="phone" label="Phone" />
      <el-table-column prop="email" label="Email" min-width="120" show-overflow-tooltip /><el-table-column label="Pets" :formatter="pets" />
      <el-table-column label="Actions" width="110" fixed="right">
        <template #default="{ row }">
          <el-tooltip content="Edit"><el-button circle size="small" icon="Edit" @click="$refs.editor.open(row)" /></el-tooltip>
          <el-tooltip content="Delete"><el-button circle plain size="small" type="danger" icon="Delete" @click="confirmDelete(row)" /></el-tooltip>
        </template>
      </el-table-column>
    </PagedTable>
    <RecordForm ref="editor" v-slot="{ record }" table="owners" noun="owner" :required="['name', 'phone']">
      <el-form-item v-for="(label, key) in { name: 'Full name', phone: 'Phone', email: 'Email', address: 'Address' }" :key="key" :label="label" :prop="key"><el-input v-model="record[key]" /></el-form-item>
      <el-form-item label="Contact by">
        <el-radio-group v-model="record.contactBy"><el-radio-button v-for="way in ['Email', 'Text', 'Post']" :key="way" :value="way">{{ way }}</el-radio-button></el-radio-group>
      </el-form-item>
    </RecordForm>
  </el-card>`,
};

const Appointments = {
  setup() {
    const list = useList(
      'appointments',
      (row, { name, vet, date }) => has(patientOf(row).name, name) && is(row.vet, vet) && is(row.date, date),
    );
    const selected = ref([]);
    const mark = ({ id }, status) => save('appointments', { id, status }, `Appointment ${status.toLowerCase()}`);
    async function cancel(visits) {
      if (!(await ask(`Cancel ${visits.length} appointment(s)? The owners will be notified.`, 'Cancel appointments')))
        return;
      for (const visit of visits) await mark(visit, 'Cancelled');
    }
    const blank = { patientId: null, date: null, time: '', vet: '', type: 'Consultation', status: 'Booked' };
    return { ...list, sorted: computed(() => list.rows.value.toSorted(byTime)), selected, mark, cancel, blank };
  },
  template: `<el-card shadow="never">
    <template #header>
      <div class="toolbar">
        <h2>Appointments</h2>
        <el-button type="danger" plain :disabled="!selected.length" @click="cancel(selected)">Cancel selected</el-button>
        <el-button type="primary" icon="Plus" @click="$refs.editor.open(blank)">New appointment</el-button>
      </div>
    </template>
    <FilterForm v-slot="{ filter }" :blank="{ name: '', vet: '', date: null }" @search="applied = $event">
      <el-form-item label="Patient"><el-input v-model="filter.name" placeholder="Patient name" clearable /></el-form-item>
      <el-form-item label="Vet"><Choice v-model="filter.vet" :items="VETS" placeholder="All" clearable /></el-form-item>
      <el-form-item label="Date"><el-date-picker v-model="filter.date" value-format="YYYY-MM-DD" placeholder="Any date" /></el-form-item>
    </FilterForm>
    <PagedTable :rows="sorted" @selection-change="selected = $event">
      <el-table-column type="selection" width="40" :selectable="(row) => row.status === 'Booked'" />
      ${PATIENT_COLUMNS}<el-table-column prop="date" label="Date" width="105" />${VISIT_COLUMNS}
      <el-table-column label="Actions" width="200" fixed="right">
        <template #default="{ row }">
          <template v-if="row.status === 'Booked'">
            <el-button link type="primary" @click="mark(row, 'Checked in')">Check in</el-button>
            <el-button link type="primary" @click="$refs.editor.open(row)">Edit</el-button>
            <el-button link type="danger" @click="cancel([row])">Cancel</el-button>
          </template>
          <el-button v-else-if="row.status === 'Checked in'" link type="success" @click="mark(row, 'Completed')">Complete</el-button>
        </template>
      </el-table-column>
    </PagedTable>
    <RecordForm ref="editor" v-slot="{ record }" table="appointments" noun="appointment" :required="['patientId', 'date', 'time', 'vet']">
      <el-form-item label="Patient" prop="patientId">
        <el-select v-model="record.patientId" filterable placeholder="Select a patient">
          <el-option v-for="patient in db.patients" :key="patient.id" :label="patient.name + ' (' + ownerOf(patient).name + ')'" :value="patient.id" />
        </el-select>
      </el-form-item>
      <el-form-item label="Date" prop="date"><el-date-picker v-model="record.date" value-format="YYYY-MM-DD" placeholder="Pick a date" /></el-form-item>
      <el-form-item label="Time" prop="time"><el-time-select v-model="record.time" start="08:30" end="18:00" step="00:15" placeholder="Select time" /></el-form-item>
      <el-form-item label="Vet" prop="vet"><Choice v-model="record.vet" :items="VETS" /></el-form-item>
      <el-form-item label="Type">
        <el-radio-group v-model="record.type"><el-radio v-for="type in VISITS" :key="type" :value="type">{{ type }}</el-radio></el-radio-group>
      </el-form-item>
    </RecordForm>
  </el-card>`,
};

const Stock = {
  setup: () => ({
    async receive({ id, name, quantity }) {
      const options = { inputPattern: /^[1-9]\d*$/, inputErrorMessage: 'Enter a whole number' };
      const reply = await ElMessageBox.prompt(`Units of ${name} received`, 'Receive delivery', options).catch(
        () => null,
      );
      if (reply) await save('stock', { id, quantity: quantity + Number(reply.value) }, 'Stock updated');
    },
  }),
  template: `<el-card shadow="never">
    <template #header><div class="toolbar"><h2>Stock</h2></div></template>
    <el-table :data="db.stock" row-key="id" stripe>
      <el-table-column prop="name" label="Item" min-width="140" sortable /><el-table-column prop="category" label="Category" />
      <el-table-column prop="quantity" label="In stock" sortable>
        <template #default="{ row }">{{ row.quantity }} <el-tag v-if="row.quantity <= row.reorderAt" type="danger" size="small">Low</el-tag></template>
      </el-table-column>
      <el-table-column prop="reorderAt" label="Reorder at" />
      <el-table-column label="Actions"><template #default="{ row }"><el-button size="small" @click="receive(row)">Receive</el-button></template></el-table-column>
    </el-table>
  </el-card>`,
};

const Settings = {
  setup: () => ({ form: reactive({ ...db.settings[0] }), save }),
  template: `<el-card shadow="never">
    <template #header><div class="toolbar"><h2>Settings</h2></div></template>
    <el-form :model="form" label-width="200px" style="max-width: 600px">
      <el-form-item label="Practice name"><el-input v-model="form.name" /></el-form-item>
      <el-form-item label="Reception phone"><el-input v-model="form.phone" /></el-form-item>
      <el-form-item label="Appointment length">
        <el-radio-group v-model="form.slot"><el-radio v-for="slot in [15, 30, 45]" :key="slot" :value="slot">{{ slot }} min</el-radio></el-radio-group>
      </el-form-item>
      <el-divider content-position="left">Reminders</el-divider>
      <el-form-item label="Send reminders"><el-switch v-model="form.reminders" /></el-form-item>
      <el-form-item label="Days before appointment"><el-input-number v-model="form.reminderDays" :min="1" :max="14" :disabled="!form.reminders" /></el-form-item>
      <el-form-item><el-button type="primary" @click="save('settings', form)">Save changes</el-button></el-form-item>
    </el-form>
  </el-card>`,
};

const Help = {
  template: `<el-card shadow="never" header="Help">
    <p>Register the owner first, then the patient. Check patients in from Appointments when they arrive.</p>
    <p>For anything else, write to support@thistledown.example.</p>
  </el-card>`,
};

export const pages = { Dashboard, Patients, Owners, Appointments, Stock, Settings, Help };
