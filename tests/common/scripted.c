/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scripted.h"

#define SCRIPTED_TYPE_GENERATOR (scripted_generator_get_type ())
G_DECLARE_FINAL_TYPE (ScriptedGenerator, scripted_generator, SCRIPTED, GENERATOR, GObject)

struct _ScriptedGenerator {
  GObject parent_instance;
  const char *digits;
};

static int
generate (BridgeNumberGenerator *generator)
{
  ScriptedGenerator *self = SCRIPTED_GENERATOR (generator);

  g_assert_cmpstr (self->digits, !=, "");
  return *self->digits++ - '0';
}

static void
implement (BridgeNumberGeneratorInterface *iface)
{
  iface->generate = generate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ScriptedGenerator, scripted_generator, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BRIDGE_TYPE_NUMBER_GENERATOR, implement))

static void
scripted_generator_class_init (ScriptedGeneratorClass *klass)
{
}

static void
scripted_generator_init (ScriptedGenerator *self)
{
}

BridgeNumberGenerator *
scripted_generator_new (const char *digits)
{
  ScriptedGenerator *self = g_object_new (SCRIPTED_TYPE_GENERATOR, NULL);

  self->digits = g_intern_string (digits);
  return BRIDGE_NUMBER_GENERATOR (self);
}
