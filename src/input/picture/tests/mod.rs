mod drawn;
mod rules;
