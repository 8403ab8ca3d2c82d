import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { type Topic, topics, topicWords } from '@/lib/notifications/words';

interface Props {
  legend: string;
  chosen: Topic[];
  onChange: (chosen: Topic[]) => void;
  children?: ReactNode;
}

export function TopicChoices({ legend, chosen, onChange, children }: Props): ReactNode {
  return (
    <fieldset className="flex flex-col gap-2">
      <legend className="mb-1.5 font-medium">{legend}</legend>
      {children}
      {topics.map((topic) => (
        <Checkbox
          key={topic}
          {...topicWords[topic]}
          checked={chosen.includes(topic)}
          onChange={({ target }) =>
            onChange(
              topics.filter((each) => (each === topic ? target.checked : chosen.includes(each))),
            )
          }
        />
      ))}
    </fieldset>
  );
}
