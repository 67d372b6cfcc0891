import { computed, reactive, ref, watch } from './libraries';
import { save } from './store';

const Choice = {
  props: ['items'],
  template: `<el-select><el-option v-for="item in items" :key="item" :label="item" :value="item" /></el-select>`,
};

const FilterForm = {
  props: ['blank'],
  emits: ['search'],
  setup(props, { emit }) {
    const filter = reactive({ ...props.blank });
    const search = () => emit('search', { ...filter });
    function reset() {
      Object.assign(filter, props.blank);
      search();
    }
    return { filter, search, reset };
  },
  template: `<el-form inline :model="filter" @submit.prevent="search">
    <slot :filter="filter" />
    <el-form-item>
      <el-button type="primary" icon="Search" native-type="submit">Search</el-button>
      <el-button @click="reset">Reset</el-button>
    </el-form-item>
  </el-form>`,
};

const PagedTable = {
  props: ['rows'],
  inheritAttrs: false,
  setup(props) {
    const [page, size] = [ref(1), ref(10)];
    watch(
      () => props.rows.length,
      () => (page.value = 1),
    );
    return {
      page,
      size,
      shown: computed(() => props.rows.slice((page.value - 1) * size.value, page.value * size.value)),
    };
  },
  template: `<el-table :data="shown" row-key="id" stripe v-bind="$attrs"><slot /></el-table>
    <el-pagination v-model:current-page="page" v-model:page-size="size" :page-sizes="[10, 20, 50]" :total="rows.length"
      background layout="total, sizes, prev, pager, next, jumper" />`,
};

const RecordForm = {
  props: ['table', 'noun', 'required', 'drawer'],
  setup(props) {
    const [visible, form, record] = [ref(false), ref(), ref({})];
    const rules = Object.fromEntries(
      props.required.map((key) => [key, { required: true, message: 'This field is required' }]),
    );
    function open(row) {
      record.value = { ...row };
      visible.value = true;
    }
    async function submit() {
      if (!(await form.value.validate().catch(() => false))) return;
      if (await save(props.table, record.value)) visible.value = false;
    }
    return { visible, form, record, rules, open, submit };
  },
  template: `<component :is="drawer ? 'el-drawer' : 'el-dialog'" v-model="visible" v-bind="drawer ? { size: 520 } : { width: 520 }"
    :title="(record.id ? 'Edit ' : 'New ') + noun" append-to-body destroy-on-close>
    <el-form ref="form" :model="record" :rules="rules" label-width="120px"><slot :record="record" /></el-form>
    <template #footer>
      <el-button @click="visible = false">Cancel</el-button>
      <el-button type="primary" @click="submit">Save</el-button>
    </template>
  </component>`,
};

const PatientFields = {
  props: ['record'],
  template: `<el-form-item label="Name" prop="name"><el-input v-model="record.name" /></el-form-item>
    <el-form-item label="Owner" prop="ownerId">
      <el-select v-model="record.ownerId" filterable placeholder="Select an owner">
        <el-option v-for="owner in db.owners" :key="owner.id" :label="owner.name" :value="owner.id" />
      </el-select>
    </el-form-item>
    <el-form-item label="Species" prop="species"><Choice v-model="record.species" :items="SPECIES" /></el-form-item>
    <el-form-item label="Breed"><el-input v-model="record.breed" /></el-form-item>
    <el-form-item label="Sex">
      <el-radio-group v-model="record.sex">
        <el-radio v-for="sex in ['Male', 'Female', 'Unknown']" :key="sex" :value="sex">{{ sex }}</el-radio>
      </el-radio-group>
    </el-form-item>
    <el-form-item label="Date of birth"><el-date-picker v-model="record.born" value-format="YYYY-MM-DD" placeholder="Pick a date" /></el-form-item>
    <el-form-item label="Weight (kg)"><el-input-number v-model="record.weight" :min="0" :step="0.1" :precision="1" /></el-form-item>
    <el-form-item label="Microchip"><el-input v-model="record.microchip" /></el-form-item>
    <el-form-item label="Clinical notes"><el-input v-model="record.notes" type="textarea" :rows="5" /></el-form-item>`,
};

export const components = { Choice, FilterForm, PagedTable, RecordForm, PatientFields };
