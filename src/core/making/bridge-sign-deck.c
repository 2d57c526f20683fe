/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-sign-deck.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"

enum {
  SHA256_SIZE = 32,
};

static void
add_sign (BridgeSignDeck *self, BridgeSign sign)
{
  const BridgeSignRules *rules = &bridge_sign_kinds[sign.kind];
  const guint width = sign.last - sign.first + 1;

  sign.number = bridge_sign_measure (&sign, self->path.upper);
  if (width >= rules->least_width &&
      !(rules->shuns_extremes && (sign.number == 1 || sign.number == width)))
    self->signs[self->count++] = sign;
}

static void
add_signs_of_kind (BridgeSignDeck *self, BridgeSignKind kind)
{
  const guint length = bridge_bits_count (self->path.steps);

  for (guint first = 0; first < length; first++)
    for (guint last = first; last < MIN (length, first + BRIDGE_MAX_SIGN_WIDTH); last++)
      add_sign (self, (BridgeSign){ kind, first, .last = last });
}

void
bridge_sign_deck_init (BridgeSignDeck *self, BridgeSides path, BridgeGrade grade)
{
  *self = (BridgeSignDeck){ .path = path, .grade = grade };
  for (BridgeSignKind kind = 0; kind < bridge_grades[grade].n_kinds; kind++)
    add_signs_of_kind (self, kind);
}

static void
hash_block (const BridgeSignDeck *self, guint block, guint8 digest[SHA256_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *seed =
      g_strdup_printf ("bridge-crossing signs %u %u %u %u %u", bridge_bits_count (self->path.steps),
                       self->path.upper, self->grade, self->n_shuffles, block);
  gsize size = SHA256_SIZE;

  g_checksum_update (checksum, (const guchar *) seed, -1);
  g_checksum_get_digest (checksum, digest, &size);
}

static void
swap (BridgeSign *one, BridgeSign *other)
{
  const BridgeSign kept = *one;

  *one = *other;
  *other = kept;
}

void
bridge_sign_deck_shuffle (BridgeSignDeck *self)
{
  guint8 digest[SHA256_SIZE];

  for (guint i = 0; i < self->count; i++) {
    if (i % SHA256_SIZE == 0)
      hash_block (self, i / SHA256_SIZE, digest);
    swap (&self->signs[i], &self->signs[digest[i % SHA256_SIZE] % (i + 1)]);
  }
  self->n_shuffles++;
}
