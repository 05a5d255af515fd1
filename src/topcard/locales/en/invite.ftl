invite-qr = QR code for table { $code }
# The table's code follows, on a line of its own.
invite-how = Scan, or go to { $address } and join with this code:
invite-share = Share link
invite-title = Link to this table
invite-needs-server = Here, everyone plays on this one screen. To play from separate phones or tablets, someone has to run Topcard on a computer, and send you its link.

## Links that hold a key

invite-seat-note = Every device that opens this link can play this seat and see its hand. To move the seat, open the link on the new device, and shut out the others from there.
invite-host-note = Every device that opens this link can run this table, or delete it.
invite-shut-out = Shut out other devices
invite-shut-out-question = Shut out other devices?
invite-shut-out-consequence = This link stops working, and so does every other device that has opened it. This device gets a new link.
invite-shut-out-yes = Shut them out
invite-others-shut-out = The other devices are shut out, and the old link no longer works.
invite-dead-title = That link no longer works
invite-dead = It is an old one, or part of it is missing. This device keeps whatever place it had at the table.
