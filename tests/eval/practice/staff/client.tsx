import CalendarOutlined from '@ant-design/icons/es/icons/CalendarOutlined';
import DashboardOutlined from '@ant-design/icons/es/icons/DashboardOutlined';
import LaptopOutlined from '@ant-design/icons/es/icons/LaptopOutlined';
import SettingOutlined from '@ant-design/icons/es/icons/SettingOutlined';
import TeamOutlined from '@ant-design/icons/es/icons/TeamOutlined';
import {
  App,
  Avatar,
  Badge,
  Button,
  Card,
  Collapse,
  Dropdown,
  Flex,
  Form,
  Input,
  InputNumber,
  Layout,
  Menu,
  Result,
  Space,
  Spin,
  Statistic,
  Switch,
  Table,
} from 'antd';
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Equipment } from './equipment';
import { Leave } from './leave';
import { People, Person } from './people';
import { Heading, Link, navigate, required, Store, useStore } from './shared';

const pending = (db) => db.leave.filter(({ status }) => status === 'Pending').length;

function Dashboard() {
  const { db } = useStore();
  const figures = [
    ['Headcount', db.people.length, '/people'],
    ['Leave awaiting approval', pending(db), '/leave'],
    ['Items in stock', db.equipment.filter(({ personId }) => !personId).length, '/equipment'],
  ];
  const columns = [
    { title: 'Department', dataIndex: 'name' },
    { title: 'Cost centre', dataIndex: 'costCentre' },
    { title: 'People', render: ({ id }) => db.people.filter(({ departmentId }) => departmentId === id).length },
  ];
  return (
    <>
      <Heading title="Dashboard" />
      <Flex gap={16} style={{ marginBottom: 16 }}>
        {figures.map(([title, value, path]) => (
          <Card key={path} hoverable style={{ flex: 1 }} onClick={() => navigate(path)}>
            <Statistic title={title} value={value} />
          </Card>
        ))}
      </Flex>
      <Table rowKey="id" size="small" columns={columns} dataSource={db.departments} pagination={false} />
    </>
  );
}

function Settings() {
  const { db, save } = useStore();
  const finish = (values) => save('settings', 1, values, 'Settings saved');
  return (
    <Card title="Settings">
      <Form labelCol={{ span: 8 }} wrapperCol={{ span: 10 }} initialValues={db.settings[0]} onFinish={finish}>
        <Form.Item name="company" label="Company name" rules={required}>
          <Input />
        </Form.Item>
        <Form.Item name="allowance" label="Default allowance (days)" rules={required}>
          <InputNumber min={0} />
        </Form.Item>
        <Form.Item name="carryOver" label="Carry-over limit (days)" rules={required}>
          <InputNumber min={0} />
        </Form.Item>
        <Form.Item name="notify" label="Email me about new requests">
          <Switch />
        </Form.Item>
        <Form.Item name="digest" label="Weekly absence digest">
          <Switch />
        </Form.Item>
        <Form.Item wrapperCol={{ offset: 8 }}>
          <Button type="primary" htmlType="submit">
            Save changes
          </Button>
        </Form.Item>
      </Form>
    </Card>
  );
}

const HELP = [
  { key: 1, label: 'Who approves leave?', children: 'The people team, usually within two working days.' },
  { key: 2, label: 'Where are pay and pensions?', children: 'With the payroll bureau: payroll@tarnwick.example.' },
];
const Help = () => (
  <Card title="Help">
    <Collapse items={HELP} />
  </Card>
);
const NotFound = () => <Result status="404" title="Page not found" />;
const PAGES = { '': Dashboard, people: People, leave: Leave, equipment: Equipment, settings: Settings, help: Help };

function Shell() {
  const [db, setDb] = useState(null);
  const [path, setPath] = useState(location.pathname);
  const reload = async () => setDb(await (await fetch('/api/all')).json());
  useEffect(() => {
    reload();
    addEventListener('popstate', () => setPath(location.pathname));
  }, []);
  if (!db) return <Spin fullscreen />;
  const [, section, id] = path.split('/');
  const Page = section === 'people' && id ? Person : (PAGES[section] ?? NotFound);
  const items = [
    { key: '/', icon: <DashboardOutlined />, label: 'Dashboard' },
    { key: '/people', icon: <TeamOutlined />, label: 'People' },
    { key: '/leave', icon: <CalendarOutlined />, label: 'Leave', extra: <Badge count={pending(db)} /> },
    { key: '/equipment', icon: <LaptopOutlined />, label: 'Equipment' },
    { key: '/settings', icon: <SettingOutlined />, label: 'Settings' },
  ];
  const account = [
    { key: '/people/12', label: 'My profile' },
    { key: '/settings', label: 'Settings' },
  ];
  const open = ({ key }) => navigate(key);
  return (
    <Store value={{ db, reload }}>
      <Layout style={{ minHeight: '100vh' }}>
        <Layout.Sider collapsible>
          <div style={{ color: '#fff', fontWeight: 600, padding: '20px 10px', textAlign: 'center' }}>
            Tarnwick Staff
          </div>
          <Menu theme="dark" mode="inline" items={items} selectedKeys={[`/${section}`]} onClick={open} />
        </Layout.Sider>
        <Layout>
          <Layout.Header style={{ background: '#fff', display: 'flex', gap: 24, paddingInline: 24 }}>
            <span style={{ flex: 1 }}>{db.settings[0].company}</span>
            <Link to="/help">Help</Link>
            <Dropdown menu={{ items: account, onClick: open }}>
              <Space style={{ cursor: 'pointer' }}>
                <Avatar>EM</Avatar>Edith Marlow
              </Space>
            </Dropdown>
          </Layout.Header>
          <Layout.Content style={{ padding: 24 }}>
            <Page key={path} id={Number(id)} />
          </Layout.Content>
        </Layout>
      </Layout>
    </Store>
  );
}

createRoot(document.getElementById('root')).render(
  <App>
    <Shell />
  </App>,
);
