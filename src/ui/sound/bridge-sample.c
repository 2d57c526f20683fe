/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE /* for memfd_create () */

#include "bridge-sample.h"

#include <gio/gio.h>
#include <sndfile.h>
#include <sys/mman.h>
#include <unistd.h>

#include "config.h"

/* libsndfile reads files, so it gets a copy of the resource as a file in memory, and closes it. */
static SNDFILE *
open_resource (const char *path, SF_INFO *info)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const int fd = memfd_create ("sound", MFD_CLOEXEC);

  if (pwrite (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 0) < 0)
    g_debug ("%s could not be copied", path);
  return sf_open_fd (fd, SFM_READ, info, SF_TRUE);
}

static BridgeSample *
decode (SNDFILE *file, const SF_INFO *info)
{
  short *frames = g_new (short, info->frames * info->channels);
  const gsize size = sf_readf_short (file, frames, info->frames) * info->channels * sizeof *frames;
  GBytes *bytes = g_bytes_new_take (frames, size);
  const BridgeSample self = { g_strdup_printf (APP_ID ".%08x", g_bytes_hash (bytes)), bytes,
                              info->samplerate, info->channels };

  sf_close (file);
  return g_memdup2 (&self, sizeof self);
}

BridgeSample *
bridge_sample_load (const char *sound)
{
  g_autofree char *path = g_strdup_printf (APP_PATH "/sounds/%s.wav", sound);
  SF_INFO info = { 0 };
  SNDFILE *file = open_resource (path, &info);

  if (file == NULL)
    g_warning ("%s.wav is left out: %s", sound, sf_strerror (NULL));
  return file != NULL ? decode (file, &info) : NULL;
}

void
bridge_sample_free (BridgeSample *self)
{
  g_free (self->name);
  g_bytes_unref (self->frames);
  g_free (self);
}
