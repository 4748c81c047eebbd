step-start = begin
