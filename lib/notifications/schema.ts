import { z } from 'zod';
import { topics } from './words';

export const topicList = z
  .array(z.enum(topics))
  .max(50)
  .overwrite((given) => topics.filter((topic) => given.includes(topic)));

export const notificationChoices = z.object({ email: topicList, slack: topicList });
export type NotificationChoices = z.output<typeof notificationChoices>;

export const myNotifications = notificationChoices.extend({
  available: z
    .object({ email: z.boolean(), slack: z.boolean() })
    .describe('Whether an admin has set up a way to reach the caller.'),
});
