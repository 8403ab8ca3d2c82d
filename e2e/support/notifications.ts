/** Runs in the page. A headless browser has no desktop to notify. */
export function noteNotifications() {
  window.notified = [];
  window.Notification = class {
    static permission = 'granted';
    static requestPermission = async () => 'granted';
    constructor(title, { body }) {
      window.notified.push(`${title}. ${body}`);
    }
  };
}
