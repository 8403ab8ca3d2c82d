export const topics = ['new', 'assigned', 'overdue'] as const;
export type Topic = (typeof topics)[number];

export const topicWords: Record<Topic, { label: string; hint: string }> = {
  new: {
    label: 'New work',
    hint: 'An escalation, hold, conflict, notice, question or alarm arrives.',
  },
  assigned: {
    label: 'Assigned work',
    hint: 'An escalation or a hold is given to someone by name.',
  },
  overdue: {
    label: 'Overdue work',
    hint: 'An escalation or a hold passes its deadline, and climbs.',
  },
};
