import { done } from '@/lib/core/fields';
import { pageOf, pageQuery } from '@/lib/core/paging';
import { listDeliveries } from '@/lib/deliveries/delivery-log';
import { replayDelivery, replayUndelivered } from '@/lib/deliveries/replay';
import { sendTest } from '@/lib/deliveries/send-test';
import { putChoices, readChoices } from '@/lib/notifications/choices';
import { myNotifications, notificationChoices } from '@/lib/notifications/schema';
import { listEventTypes } from '@/lib/subscriptions/event-types';
import { addSubscription, changeSubscription } from '@/lib/subscriptions/save-subscription';
import * as schema from '@/lib/subscriptions/schema';
import { listSubscriptions, readSubscription } from '@/lib/subscriptions/subscription-view';
import { removeSubscription, rotateSecret } from '@/lib/subscriptions/tend-subscription';
import { endpoint } from '../endpoint';

export const subscriptionEndpoints = [
  endpoint({
    route: 'GET /event-types',
    summary: 'List the types of event, each with the form of its data',
    response: schema.eventTypeList,
    operation: listEventTypes,
  }),
  endpoint({
    route: 'GET /subscriptions',
    summary: 'List webhooks, Slack addresses and the mail server',
    query: pageQuery,
    response: pageOf(schema.subscription),
    operation: listSubscriptions,
  }),
  endpoint({
    route: 'POST /subscriptions',
    summary: 'Add a webhook, a Slack address or the mail server',
    description: 'It gets what happens from now on.',
    body: schema.newSubscription,
    response: schema.subscriptionWithSecret,
    operation: addSubscription,
    created: true,
  }),
  endpoint({
    route: 'GET /subscriptions/{id}',
    summary: 'Read a subscription',
    response: schema.subscription,
    operation: readSubscription,
  }),
  endpoint({
    route: 'PATCH /subscriptions/{id}',
    summary: 'Change a subscription, or turn it off or on',
    description: 'A webhook that is turned on again gets what it has missed.',
    body: schema.subscriptionChange,
    response: schema.subscription,
    operation: changeSubscription,
  }),
  endpoint({
    route: 'DELETE /subscriptions/{id}',
    summary: 'Remove a subscription, with its deliveries',
    response: done,
    operation: removeSubscription,
  }),
  endpoint({
    route: 'POST /subscriptions/{id}/rotate',
    summary: 'Give a webhook a new secret',
    body: schema.rotation,
    response: schema.subscriptionWithSecret,
    operation: rotateSecret,
  }),
  endpoint({
    route: 'POST /subscriptions/{id}/test',
    summary: 'Send a test, and wait for the result',
    response: schema.testResult,
    operation: sendTest,
    neverReplayed: true,
  }),
  endpoint({
    route: 'GET /subscriptions/{id}/deliveries',
    summary: 'List the deliveries of the last 30 days, newest first',
    query: schema.deliveryQuery,
    response: pageOf(schema.delivery),
    operation: listDeliveries,
  }),
  endpoint({
    route: 'POST /subscriptions/{id}/replay',
    summary: 'Send again all that has not been delivered',
    response: schema.replayed,
    operation: replayUndelivered,
  }),
  endpoint({
    route: 'POST /deliveries/{id}/replay',
    summary: 'Send one delivery again, under the same webhook-id',
    response: schema.replayed,
    operation: replayDelivery,
  }),
  endpoint({
    route: 'GET /me/notifications',
    summary: 'Read what you get by email and Slack',
    response: myNotifications,
    operation: readChoices,
  }),
  endpoint({
    route: 'PUT /me/notifications',
    summary: 'Choose what you get by email and Slack',
    body: notificationChoices,
    response: myNotifications,
    operation: putChoices,
  }),
] as const;
