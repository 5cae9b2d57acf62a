<?xml version="1.0" encoding="utf-8"?>
<resources>
  <!--
    The flags of configChanges as a number, since older platforms' tools do not know the newer names:
    0xFFFF is all from mcc to grammaticalGender, 0x10000000 fontWeightAdjustment, 0x40000000 fontScale
    and 0x80000000 assetsPaths.
  -->
  <integer name="every_change">0xD000FFFF</integer>
</resources>
