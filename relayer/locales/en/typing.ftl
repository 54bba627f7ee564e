# Words that members type. A translation lists all of its own for each, with commas between them; they are matched whole,
# whatever their case and accents. Each stands for the English here, which is always understood too.

## Amounts. `k` is a thousand, and `m` a million

typed_amount_all = all
typed_amount_half = half
typed_amount_k = k
typed_amount_m = m
# As in `2 million of points`. It is passed over.
typed_amount_of = of

## Times

# Words before a length of time, as in `in 2 hours`.
typed_time_in = in
# Words before or between a day and a time of day, as in `on 5 March at 20:00`.
typed_time_at = at
typed_time_and = and
typed_time_one = one
typed_time_half_an_hour = half an hour
typed_time_seconds = seconds
typed_time_minutes = minutes
typed_time_hours = hours
typed_time_days = days
typed_time_weeks = weeks
typed_time_months = months
typed_time_years = years
typed_time_today = today
typed_time_tomorrow = tomorrow
typed_time_monday = monday
typed_time_tuesday = tuesday
typed_time_wednesday = wednesday
typed_time_thursday = thursday
typed_time_friday = friday
typed_time_saturday = saturday
typed_time_sunday = sunday
typed_time_january = january
typed_time_february = february
typed_time_march = march
typed_time_april = april
typed_time_may = may
typed_time_june = june
typed_time_july = july
typed_time_august = august
typed_time_september = september
typed_time_october = october
typed_time_november = november
typed_time_december = december
# Whether 5/3 is the fifth of March: yes or no.
habit_day_first = no
# Whether 20h is how a time of day is written: yes or no.
habit_clock_with_h = no

## The values of settings

typed_setting_true = true
typed_setting_false = false
typed_setting_none = none
typed_setting_capped = capped
typed_setting_pool = pool

## Bids at dice: each number, and its plural as a face

typed_dice_one = one
typed_dice_two = two
typed_dice_three = three
typed_dice_four = four
typed_dice_five = five
typed_dice_six = six
typed_dice_seven = seven
typed_dice_eight = eight
typed_dice_nine = nine
typed_dice_ten = ten

## Between the members or channels of a list, and between the sides of a match

typed_list_and = and
typed_match_versus = versus
