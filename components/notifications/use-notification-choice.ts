import { useSyncExternalStore } from 'react';
import { announce } from '@/components/ui/toast';
import { useMe } from '@/lib/client/me';

function subscribe(listener: () => void): () => void {
  window.addEventListener('storage', listener);
  return () => window.removeEventListener('storage', listener);
}

/** Why this browser cannot show notifications, having asked the person if need be. */
async function askForPermission(): Promise<string | null> {
  if (!window.isSecureContext) return 'Browsers show notifications only for a desk on https.';
  if (!('Notification' in window)) return 'This browser has no desktop notifications.';
  if ((await Notification.requestPermission()) === 'granted') return null;
  return 'Allow notifications in the browser’s settings for this site, then try again.';
}

/** Whether the person wants desktop notifications. Like the permission, it is one browser's. */
export function useNotificationChoice(): [isOn: boolean, toggle: () => Promise<void>] {
  const key = `holdpoint:notifications:${useMe().id}`;
  const isOn = useSyncExternalStore(
    subscribe,
    () => window.Notification?.permission === 'granted' && localStorage.getItem(key) === 'on',
    () => false,
  );

  async function toggle(): Promise<void> {
    const obstacle = isOn ? null : await askForPermission();
    if (obstacle) return announce(obstacle, 'danger');

    localStorage.setItem(key, isOn ? 'off' : 'on');
    // The browser tells only the other tabs.
    window.dispatchEvent(new StorageEvent('storage', { key }));
    announce(`Desktop notifications are ${isOn ? 'off' : 'on'}`);
  }
  return [isOn, toggle];
}
