import PlusOutlined from '@ant-design/icons/es/icons/PlusOutlined';
import {
  Breadcrumb,
  Button,
  Descriptions,
  Form,
  Input,
  InputNumber,
  Popconfirm,
  Radio,
  Result,
  Select,
  Table,
  Tabs,
} from 'antd';
import { useState } from 'react';
import { EquipmentTable } from './equipment';
import { LeaveTable } from './leave';
import { CONTRACTS, OFFICES } from './seed';
import {
  byId,
  filtersOf,
  FormDialog,
  has,
  Heading,
  Link,
  navigate,
  optionsOf,
  PersonLink,
  RecordSelect,
  required,
  useStore,
} from './shared';

function PersonForm({ person = null, onClose }) {
  const { db, save } = useStore();
  const initial = person ?? { title: '', contract: 'Full-time', allowance: db.settings[0].allowance, notes: '' };
  const onSave = (values) => save('people', person?.id, values, `${values.name} saved`);
  return (
    <FormDialog drawer title={person ? `Edit ${person.name}` : 'New employee'} {...{ initial, onSave, onClose }}>
      <Form.Item name="name" label="Full name" rules={required}>
        <Input />
      </Form.Item>
      <Form.Item name="email" label="Work email" rules={[{ required: true, type: 'email' }]}>
        <Input />
      </Form.Item>
      <Form.Item name="title" label="Job title">
        <Input />
      </Form.Item>
      <Form.Item name="departmentId" label="Department" rules={required}>
        <RecordSelect table="departments" />
      </Form.Item>
      <Form.Item name="office" label="Office" rules={required}>
        <Select options={optionsOf(OFFICES)} />
      </Form.Item>
      <Form.Item name="contract" label="Contract">
        <Radio.Group options={CONTRACTS} />
      </Form.Item>
      <Form.Item name="allowance" label="Leave allowance" rules={required}>
        <InputNumber min={0} max={60} suffix="days" />
      </Form.Item>
      <Form.Item name="notes" label="Notes">
        <Input.TextArea rows={4} />
      </Form.Item>
    </FormDialog>
  );
}

export function People() {
  const { db } = useStore();
  const [query, setQuery] = useState('');
  const [adding, setAdding] = useState(false);
  const rows = db.people.map((row) => ({ ...row, department: byId(db.departments, row.departmentId).name }));
  const filtered = (title, key, values) => ({
    title,
    dataIndex: key,
    filters: filtersOf(values),
    onFilter: (value, row) => row[key] === value,
  });
  const departments = db.departments.map(({ name }) => name);
  const columns = [
    { title: 'Name', render: ({ id }) => <PersonLink id={id} />, sorter: (a, b) => a.name.localeCompare(b.name) },
    { title: 'Job title', dataIndex: 'title' },
    filtered('Department', 'department', departments),
    filtered('Office', 'office', OFFICES),
    filtered('Contract', 'contract', CONTRACTS),
  ];
  return (
    <>
      <Heading title="People">
        <Input.Search allowClear placeholder="Search name or job title" onSearch={setQuery} />
        <Button type="primary" icon={<PlusOutlined />} onClick={() => setAdding(true)}>
          New employee
        </Button>
      </Heading>
      <Table
        rowKey="id"
        columns={columns}
        dataSource={rows.filter(({ name, title }) => has(`${name} ${title}`, query))}
        pagination={{ showTotal: (total) => `${total} people` }}
      />
      {adding && <PersonForm onClose={() => setAdding(false)} />}
    </>
  );
}

export function Person({ id }) {
  const { db, remove } = useStore();
  const [editing, setEditing] = useState(false);
  const person = byId(db.people, id);
  if (!person) return <Result status="404" title="No such employee" />;
  const own = (rows) => rows.filter(({ personId }) => personId === id);
  const details = Object.entries({
    'Work email': person.email,
    'Job title': person.title,
    Department: byId(db.departments, person.departmentId).name,
    Office: person.office,
    Contract: person.contract,
    'Leave allowance': `${person.allowance} days`,
    Notes: person.notes || '-',
  }).map(([label, children]) => ({ key: label, label, children }));
  const tabs = [
    { key: 'profile', label: 'Profile', children: <Descriptions bordered column={2} items={details} /> },
    { key: 'leave', label: 'Leave', children: <LeaveTable rows={own(db.leave)} /> },
    { key: 'equipment', label: 'Equipment', children: <EquipmentTable rows={own(db.equipment)} /> },
  ];
  return (
    <>
      <Breadcrumb items={[{ title: <Link to="/people">People</Link> }, { title: person.name }]} />
      <Heading title={person.name}>
        <Button onClick={() => setEditing(true)}>Edit</Button>
        <Popconfirm
          title="Delete this employee?"
          onConfirm={async () => (await remove('people', id)) && navigate('/people')}
        >
          <Button danger>Delete</Button>
        </Popconfirm>
      </Heading>
      <Tabs items={tabs} />
      {editing && <PersonForm person={person} onClose={() => setEditing(false)} />}
    </>
  );
}
