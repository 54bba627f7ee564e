-- Several answers can be right, so `outcome` has a bit for each of them, and none for a refund.
UPDATE question_endings SET outcome = CASE WHEN outcome < 0 THEN 0 ELSE 1 << outcome END;
