step-start = begin
step-tile = tegel { $number }
