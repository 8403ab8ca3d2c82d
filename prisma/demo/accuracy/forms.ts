import { pick } from '../extraction/printed';

/** One line of a form. One without a name is not extracted. */
export interface Line {
  label: string;
  text: string;
  name?: string;
}

export interface Form {
  documentType: string;
  title: string;
  lines(n: number): Line[];
}

/** All fictional. */
const airports = ['Port Ellery', 'Solway', 'Millbrook', 'Osier Hill', 'Linden'];
const passengers = ['I. Brandt', 'O. Silva', 'L. Mbeki', 'S. Olsen', 'B. Ilic', 'M. Bello'];
const damages = ['Split shell', 'Lost wheel', 'Bent handle', 'Soaked lining', 'Slit strap'];

const flight = (n: number): Line => ({
  label: 'Flight',
  name: 'flight',
  text: `SW${103 + ((n * 35) % 800)}`,
});

/** Printed by the thousand, and easy to read. */
export const fuelTicket: Form = {
  documentType: 'fuel_ticket',
  title: 'FUEL DELIVERY TICKET',
  lines: (n) => [
    { label: 'Ticket', name: 'number', text: `F-${380_150 + n}` },
    { label: 'Airport', name: 'airport', text: pick(airports, n) },
    flight(n),
    { label: 'Litres', name: 'litres', text: String(1800 + ((n * 531) % 7000)) },
  ],
};

/** The supplier's new layout puts the meter's reading where the litres were. */
export const newFuelTicket: Form = {
  ...fuelTicket,
  lines: (n) =>
    fuelTicket
      .lines(n)
      .toSpliced(3, 0, { label: 'Meter', text: String(58_000 + ((n * 877) % 9000)) }),
};

/** Rare, and filled in by hand. */
export const damageReport: Form = {
  documentType: 'damage_report',
  title: 'BAGGAGE DAMAGE REPORT',
  lines: (n) => [
    { label: 'Passenger', name: 'passenger', text: pick(passengers, n) },
    flight(n),
    { label: 'Airport', name: 'airport', text: pick(airports, n) },
    { label: 'Damage', name: 'damage', text: pick(damages, n * 3) },
    { label: 'Bag tag', name: 'bag_tag', text: `08${3_510_000 + n * 1357}` },
  ],
};
