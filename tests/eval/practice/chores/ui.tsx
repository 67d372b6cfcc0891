import Check from 'lucide-react/dist/esm/icons/check.mjs';
import ChevronDown from 'lucide-react/dist/esm/icons/chevron-down.mjs';
import Ellipsis from 'lucide-react/dist/esm/icons/ellipsis.mjs';
import X from 'lucide-react/dist/esm/icons/x.mjs';
import { AlertDialog, Dialog, DropdownMenu, Label, Select } from 'radix-ui';
import { useEffect, useRef, useState } from 'react';
import { navigate } from './store';

export function Link({ to, ...props }) {
  const follow = (event) => {
    if (event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a href={to} onClick={follow} {...props} />;
}

export const Avatar = ({ person }) =>
  person && (
    <span className="avatar" title={person.name}>
      {person.name.replace(/[^A-Z]/g, '')}
    </span>
  );

export const Field = ({ id, label, children }) => (
  <div className="field">
    <Label.Root htmlFor={id}>{label}</Label.Root>
    {children}
  </div>
);

/** `options` holds `[value, label]` pairs. Radix takes only strings, so values are mapped there and back. */
export function Picker({ value, options, onChange, ...props }) {
  return (
    <Select.Root
      value={String(value)}
      onValueChange={(picked) => onChange(options.find(([key]) => String(key) === picked)?.[0] ?? null)}
    >
      <Select.Trigger className="select" {...props}>
        <Select.Value />
        <Select.Icon>
          <ChevronDown />
        </Select.Icon>
      </Select.Trigger>
      <Select.Portal>
        <Select.Content className="menu" position="popper" sideOffset={4}>
          <Select.Viewport>
            {options.map(([key, label]) => (
              <Select.Item key={String(key)} value={String(key)} className="item">
                <Select.ItemText>{label}</Select.ItemText>
                <Select.ItemIndicator>
                  <Check />
                </Select.ItemIndicator>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  );
}

export const Item = (props) => <DropdownMenu.Item className="item" {...props} />;

export function Menu({ trigger, children }) {
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger asChild>
        {trigger ?? (
          <button className="icon" aria-label="More actions">
            <Ellipsis />
          </button>
        )}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function Confirm({ title, children, onConfirm, ...props }) {
  return (
    <AlertDialog.Root {...props}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="overlay" />
        <AlertDialog.Content className="dialog">
          <AlertDialog.Title>{title}</AlertDialog.Title>
          <AlertDialog.Description className="muted">{children}</AlertDialog.Description>
          <div className="bar end">
            <AlertDialog.Cancel className="button">Cancel</AlertDialog.Cancel>
            <AlertDialog.Action className="button danger" onClick={onConfirm}>
              Delete
            </AlertDialog.Action>
          </div>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}

export function Panel({ className, title, description, onClose, children }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content className={className}>
          <Dialog.Title>{title}</Dialog.Title>
          <Dialog.Description className="muted">{description}</Dialog.Description>
          {children}
          <Dialog.Close className="icon close" aria-label="Close">
            <X />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Saves after a pause in typing, on blur, and when it is taken off the page. */
export function AutoText({ as: Tag = 'input', value, onSave, ...props }) {
  const [draft, setDraft] = useState(value);
  const pending = useRef(null);
  const flush = () => {
    const save = pending.current;
    pending.current = null;
    save?.();
  };
  useEffect(() => flush, []);
  useEffect(() => {
    const timer = setTimeout(flush, 600);
    return () => clearTimeout(timer);
  }, [draft]);
  const change = ({ target: { value: next } }) => {
    setDraft(next);
    pending.current = next === value || (props.required && !next.trim()) ? null : () => onSave(next);
  };
  return <Tag value={draft} onChange={change} onBlur={flush} {...props} />;
}
