import { z } from 'zod';

// Otherwise zod tries eval, which the page's security policy forbids and reports.
z.config({ jitless: true });
