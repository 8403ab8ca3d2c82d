import { useEffect } from 'react';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';

/** Puts the number of escalations that need this supervisor before the title of every page. */
export function useTitleCount(): void {
  const needsMe = useApiQuery('GET /overview').data?.escalations?.needsMe ?? 0;
  const count = useCan('escalations.work') ? needsMe : 0;

  useEffect(() => {
    if (count === 0) return;
    const show = (prefix: string): void => {
      const title = prefix + document.title.replace(/^\(\d+\) /, '');
      if (document.title && document.title !== title) document.title = title;
    };

    // Next writes the title anew after each navigation, in the head or, when streaming, the body.
    const observer = new MutationObserver(() => show(`(${count}) `));
    observer.observe(document, { childList: true, characterData: true, subtree: true });
    show(`(${count}) `);
    return () => {
      observer.disconnect();
      show('');
    };
  }, [count]);
}
