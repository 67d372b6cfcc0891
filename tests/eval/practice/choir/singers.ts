import { db, find, sorted } from './store';

export const Singers = {
  data: () => ({ section: 'All', query: '' }),
  computed: {
    shown: (vm) =>
      sorted(db.singers, 'name').filter(
        ({ name, section }) =>
          ['All', section].includes(vm.section) && name.toLowerCase().includes(vm.query.toLowerCase()),
      ),
  },
  template: `<div class="d-flex justify-content-between align-items-center mb-3">
    <h1 class="h3 mb-0">Singers</h1>
    <button class="btn btn-primary" @click="edit('singers', { name: '', section: 'Soprano', email: '', phone: '', paid: false })"><i class="bi bi-person-plus"></i> Add singer</button>
  </div>
  <div class="d-flex flex-wrap justify-content-between gap-2 mb-3">
    <ul class="nav nav-pills"><li v-for="s in ['All', ...SECTIONS]" class="nav-item"><a href="#" class="nav-link" :class="{ active: s === section }" @click.prevent="section = s">{{ s }}</a></li></ul>
    <div class="input-group w-auto"><span class="input-group-text"><i class="bi bi-search"></i></span><input v-model.trim="query" class="form-control" placeholder="Filter by name"></div>
  </div>
  <ul class="list-group">
    <li v-for="s in shown" :key="s.id" class="list-group-item d-flex align-items-center gap-3">
      <div class="me-auto"><Link :to="'/singers/' + s.id" class="fw-semibold text-decoration-none">{{ s.name }}</Link><div class="small text-body-secondary">{{ s.section }} · {{ s.email }}</div></div>
      <div class="form-check form-switch mb-0">
        <input :id="'paid' + s.id" type="checkbox" role="switch" class="form-check-input" :checked="s.paid" @change="save('singers', { id: s.id, paid: $event.target.checked }, 'Subs updated')">
        <label :for="'paid' + s.id" class="form-check-label">Subs paid</label>
      </div>
      <div class="dropdown">
        <button class="btn btn-sm btn-light" data-bs-toggle="dropdown" aria-expanded="false" aria-label="Actions"><i class="bi bi-three-dots-vertical"></i></button>
        <ul class="dropdown-menu dropdown-menu-end">
          <li><button class="dropdown-item" @click="edit('singers', s)">Edit</button></li>
          <li><button class="dropdown-item text-danger" @click="removeLinked('singers', s)">Delete</button></li>
        </ul>
      </div>
    </li>
    <li v-if="!shown.length" class="list-group-item text-body-secondary">Nobody matches.</li>
  </ul>`,
};

export const Singer = {
  props: ['id'],
  computed: {
    singer: (vm) => find('singers', vm.id),
    loans: (vm) => db.loans.filter(({ singerId }) => singerId === vm.id),
  },
  template: `<div v-if="!singer" class="alert alert-warning">This singer is not in the choir.</div>
  <template v-else>
    <nav aria-label="breadcrumb"><ol class="breadcrumb"><li class="breadcrumb-item"><Link to="/singers">Singers</Link></li><li class="breadcrumb-item active">{{ singer.name }}</li></ol></nav>
    <div class="card mb-3"><div class="card-body">
      <h1 class="card-title h3">{{ singer.name }}</h1>
      <p class="card-subtitle mb-2">{{ singer.section }} <span class="badge" :class="singer.paid ? 'text-bg-success' : 'text-bg-warning'">{{ singer.paid ? 'Subs paid' : 'Subs due' }}</span></p>
      <p class="card-text"><i class="bi bi-envelope"></i> {{ singer.email }}<br><i class="bi bi-telephone"></i> {{ singer.phone || '–' }}</p>
      <button class="btn btn-outline-primary me-2" @click="edit('singers', singer)">Edit</button>
      <button class="btn btn-outline-danger" @click="removeLinked('singers', singer)">Delete</button>
    </div></div>
    <div class="card"><div class="card-header">Borrowed music</div><ul class="list-group list-group-flush">
      <li v-for="l in loans" :key="l.id" class="list-group-item d-flex justify-content-between align-items-center">
        <Link :to="'/library/' + l.pieceId">{{ find('pieces', l.pieceId).title }}</Link>
        <button class="btn btn-sm btn-outline-success" @click="remove('loans', l.id, 'Copy returned')">Return</button>
      </li>
      <li v-if="!loans.length" class="list-group-item text-body-secondary">Nothing on loan.</li>
    </ul></div>
  </template>`,
};
