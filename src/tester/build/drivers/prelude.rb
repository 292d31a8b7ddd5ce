# A person at the keyboard must see each prompt before answering it. Input from a file needs no such care.
$stdout.sync = true unless $stdin.stat.file?
