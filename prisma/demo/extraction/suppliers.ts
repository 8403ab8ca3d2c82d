export interface Supplier {
  name: string;
  address: string;
  /** Of its letterhead: strong and pale. */
  colours: [string, string];
  /** With their prices in pence. */
  services: [string, number][];
}

/** All fictional. */
export const suppliers: Supplier[] = [
  {
    name: 'Solway Catering Ltd',
    address: 'Unit 5, Cargo Road, Solway Airport',
    colours: ['#14532d', '#edf5ef'],
    services: [
      ['Hot crew meals', 850],
      ['Breakfast trays', 620],
      ['Fruit boxes', 1475],
      ['Coffee, 1 kg', 1840],
      ['Still water, case', 560],
    ],
  },
  {
    name: 'Bluebell Linen Co',
    address: '18 Fuller Street, Millbrook',
    colours: ['#3730a3', '#eff0fb'],
    services: [
      ['Blankets, laundered', 185],
      ['Headrest covers', 45],
      ['Pillow slips', 80],
      ['Uniforms, pressed', 1150],
      ['Hot towels, pack', 310],
    ],
  },
  {
    name: 'Orlo Ground Services',
    address: 'Hangar 10, Port Ellery Airfield',
    colours: ['#0f3d5c', '#ecf3f8'],
    services: [
      ['Cabin cleaning', 6400],
      ['Pushback', 4850],
      ['Baggage carts', 1225],
      ['De-icing fluid, 10 l', 3180],
      ['Ground power, hour', 2700],
    ],
  },
];
