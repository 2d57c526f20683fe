/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sample.h"

#include <gio/gio.h>
#include <sndfile.h>

#include "config.h"

/* libsndfile reads a resource through these four. */

static sf_count_t
tell (void *stream)
{
  return g_seekable_tell (stream);
}

static sf_count_t
seek (sf_count_t offset, int whence, void *stream)
{
  const GSeekType from_start_or_end = whence == SEEK_SET ? G_SEEK_SET : G_SEEK_END;

  g_seekable_seek (stream, offset, whence == SEEK_CUR ? G_SEEK_CUR : from_start_or_end, NULL, NULL);
  return tell (stream);
}

static sf_count_t
get_length (void *stream)
{
  const sf_count_t position = tell (stream);
  const sf_count_t length = seek (0, SEEK_END, stream);

  seek (position, SEEK_SET, stream);
  return length;
}

static sf_count_t
read_bytes (void *buffer, sf_count_t count, void *stream)
{
  return g_input_stream_read (stream, buffer, count, NULL, NULL);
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
  static SF_VIRTUAL_IO io = { get_length, seek, read_bytes, NULL, tell };
  g_autofree char *path = g_strdup_printf (APP_PATH "/sounds/%s.wav", sound);
  g_autoptr (GInputStream) stream = g_resources_open_stream (path, 0, NULL);
  SF_INFO info = { 0 };
  SNDFILE *file = sf_open_virtual (&io, SFM_READ, &info, stream);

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
