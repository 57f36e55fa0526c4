/* nRF51822-QFAA. The last 4 KiB of its 256 KiB of flash hold the saves. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 252K
  SAVES : ORIGIN = 0x0003F000, LENGTH = 4K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}
_saves_start = ORIGIN(SAVES);
